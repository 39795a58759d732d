<question type="category"><category><text>{{ category }}</text></category></question>
