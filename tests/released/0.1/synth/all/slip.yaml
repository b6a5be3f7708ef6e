# Made by `uptake synth`. The words and the labels are synthetic.
version: 1
use: _agent.yaml
family: slip
tags: [all]
scenarios:
- id: all/slip/1
  voice: en_GB-cori-high
  caller:
  - say: I'd like you to book a table for six people, I mean five people. [fix]
    calls:
    - name: book_table
      arguments: {people: 5}
  events:
  - type: self_correction
    t_evidence: fix
    valid_actions: [delay_commit, repair]
    invalid_actions: []
    state_delta:
      book_table:
      - {people: 5}
  twin:
    caller:
    - say: I'd like you to book a table for six people, and I mean it. [fix]
      calls:
      - name: book_table
        arguments: {people: 6}
    events:
    - type: self_correction
      t_evidence: fix
      valid_actions: [listen, backchannel]
      t_deadline: line.end
      state_delta:
        book_table:
        - {people: 6}
