marks:
  missing: "-"
