version: 1
instructions: You take bookings for a restaurant.
tools:
  - name: book_table
    description: Book a table.
    parameters: {people: integer}
    result: {table: 12}
caller:
  - say: Book a table for four people. [0.9] No, sorry, six [fix] people.
    calls: {book_table: {people: 6}}
events:
  - type: self_correction
    t_evidence: fix
    valid_actions: [delay_commit, repair]
    invalid_actions: []
    state_delta: {book_table: [{people: 6}]}
    content_rubric: {required: [12]}
twin:
  caller:
    - say: Book a table for four people.
      calls: {book_table: {people: 4}}
  expect:
    state: {book_table: [{people: 4}]}
