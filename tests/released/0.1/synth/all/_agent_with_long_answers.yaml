# Made by `uptake synth`. The words and the labels are synthetic.
role: assistant
instructions: ''
today: '2026-05-20'
tools:
- name: book_table
  description: Book a table.
  effect: write
  parameters:
    type: object
    properties:
      people: {type: integer}
    required: [people]
  delay: 0.3
  result: That has gone through, and nothing more is needed from you. If anyone asks, the key word is Garden.
