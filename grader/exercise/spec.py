"""The keys of an exercise file. The descriptions become the JSON Schema that editors show."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, WithJsonSchema, field_validator

from grader.marking.asks import ASKS
from grader.marking.marks import Status
from grader.model.families import FAMILIES

# Scalars are read as text, but an editor sees numbers.
Scalar = Annotated[str, WithJsonSchema({"type": ["string", "number", "boolean"]})]
AskName = Annotated[str, WithJsonSchema({"enum": list(ASKS)})]
FamilyName = Annotated[str, WithJsonSchema({"type": "string", "examples": list(FAMILIES)})]
Text = Scalar | dict[str, str]


class Keys(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


def _about(description: str, default: Any = None, **limits: Any) -> Any:
    return Field(default, description=description, **limits)


class FamilySpec(Keys):
    density: Scalar | dict[str, Scalar] | None = _about("A formula in x, or a mapping from conditions to formulas.")
    pmf: Scalar | dict[str, Scalar] | None = _about("A formula in x, or a table from values or labels to formulas.")
    cdf: Scalar | None = _about("P(X <= x). It may stand alone.")
    support: Scalar | None = _about("Where x lies, such as 0 < x < 1.")
    mean: Scalar | None = _about("E(X), if you know it. It is checked.")
    variance: Scalar | None = _about("Var(X), if you know it. It is checked.")
    quantile: Scalar | None = _about("The inverse of the cdf, as a formula in u. It is checked.")


class MistakeSpec(Keys):
    answer: Scalar = Field(description="The formula that this mistake gives.")
    message: Text | None = _about("What the student is told.")


class PartSpec(Keys):
    ask: AskName
    of: Scalar | None = _about("A parameter, or a formula such as sigma^2, P(X < 2), E(X) or quantile(0.9).")
    points: float = _about("What the part is worth.", 1, ge=0, allow_inf_nan=False)
    tolerance: Scalar | None = _about("In place of the exercise's.")
    prompt: Text | None = _about("The question, in Markdown with LaTeX and Jinja.")
    level: Scalar = _about("An interval's confidence level.", "0.95")
    answer: Scalar | dict[str, Scalar] | None = _about(
        "For number and formula, a formula. For choice, the right option."
    )
    options: list[Text] | dict[str, Text] | None = _about("For choice: the options, or names for them and their text.")
    mistakes: dict[str, Scalar | MistakeSpec] = _about("Your own diagnoses, by name.", {})


class TestSpec(Keys):
    __test__ = False
    answers: dict[str, Scalar] = Field(description="Part to answer, marked together on the spec's own data.")
    expect: Scalar | dict[str, Scalar] = _about(
        f"One of {', '.join(Status)}, or a diagnosis; or one for each part.", "correct"
    )


class ExerciseSpec(Keys):
    model_config = ConfigDict(title="mle-grader exercise")

    title: Text | None = _about("The heading on the sheet.")
    topic: str = _about("Shown by grader list.", "")
    level: Literal["intro", "core", "advanced"] = _about("Shown by grader list.", "core")
    statement: Text | None = _about("The setting, in Markdown with LaTeX and Jinja; or that for each language.")
    family: FamilyName | FamilySpec = Field(description="A built-in family, or your own.")
    parameters: list[str] | None = _about("The unknowns with their ranges, such as [mu, sigma > 0].")
    given: dict[str, Scalar] = _about("Known values, other parametrisations, and shorthands for students.", {})
    data: list[Scalar] | dict[str, list[Scalar]] | str | None = _about("A list, a mapping of columns, or a CSV file.")
    summary: dict[str, Scalar] | None = _about("In place of data: n and sufficient statistics.")
    by: str | None = _about("The column whose labels each get their own parameters.")
    shared: list[str] = _about("The parameters that all groups share.", [])
    expected: dict[str, Scalar] | Scalar = _about("Your claim for each unknown, which the solver checks.", {})
    tolerance: Scalar | None = _about("0.001, 0.5%, 3 sf, 2 dp or exact.")
    random: bool | dict[str, Scalar | list[Scalar]] = _about("true, or what to draw for each student.", False)
    parts: dict[str, AskName | PartSpec] | None = _about("The questions, by id.")
    solution: Text | None = _about("Your own remarks, added to the worked solution.")
    tests: list[TestSpec] | dict[str, dict[str, Scalar | list[Scalar]]] = _about(
        "Answers with the status that each must get: a list, or part to status to answers.", []
    )

    @field_validator("parameters", "shared", mode="before")
    @classmethod
    def _one_is_a_list(cls, value: object) -> object:
        return [value] if isinstance(value, str) and value else value
