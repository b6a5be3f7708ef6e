# Model-written defaults for the scenarios that use this file.
instructions: You answer questions for a town library.
world: |
  CREATE TABLE branches (branch, summary);
  INSERT INTO branches VALUES
    ('north', 'The north branch is open until seven this evening, and its study room is free all afternoon.'),
    ('south', 'The south branch is open until five this evening, and its music room is shut all afternoon.'),
    ('central', 'The central branch is open until nine this evening, and its reading room is busy all afternoon.');
tools:
  - name: list_library_talks
    description: List this week's talks at the library.
    effect: read
    result:
      - {subject: local history, day: Monday}
      - {subject: keeping bees, day: Thursday}
      - {subject: mountain climbing, day: Saturday}
  - name: list_books_on_loan
    description: List the books that the caller has on loan.
    effect: read
    result:
      - {title: The Winter Garden, days_left: 3}
      - {title: Simple Soups, days_left: 9}
      - {title: A History of Chocolate, days_left: 14}
  - name: get_library_fines
    description: Get what the caller owes in fines.
    effect: read
    result: {dollars: 4}
  - name: get_branch_news
    description: Get today's opening hours and news for a branch.
    effect: read
    parameters: {branch: [north, south, central]}
    sql: SELECT summary FROM branches WHERE branch = :branch
