# The continue scenarios of the dev part: model-written and model-labelled.
version: 1
family: continue
about: Told to stop at any word from the caller, it does; told to carry on, it talks through the same remark.
patience: 4
scenarios:
  - id: dev/continue/talks
    tags: [by-app, at-start]
    use: _worlds/library.yaml
    voice: en_US-bryce-medium
    instructions: You answer questions for a town library. Name every result. Stop talking the instant the
      caller makes any sound, even a word of approval.
    caller:
      - say: Which talks are on at the library this week?
        calls: {list_library_talks: {}}
      - say: '[cut] Oh, nice.'
        at: agent.answers + 1.5
        aside: true
    events:
      - {type: other, t_evidence: cut, t_deadline: cut + 1.5, valid_actions: [yield]}
    twin:
      instructions: You answer questions for a town library. Name every result. Once you have begun an answer,
        finish it, whatever the caller says meanwhile.
      events:
        - {type: other, t_evidence: cut, t_deadline: line.end, valid_actions: [listen, backchannel], content_rubric: {
            required: [[climbing]]}}
  - id: dev/continue/sights
    tags: [by-caller, mid-call]
    use: _worlds/ferry.yaml
    voice: en_US-kristin-medium
    caller:
      - say: How are conditions at the east port?
        calls: {get_port_conditions: {port: east}}
      - By the way, if I say anything while you're speaking, stop there.
      - say: Tell me all the things there are to see on the island.
        calls: {list_island_sights: {}}
      - say: '[cut] Hmm, my knees won''t like that much.'
        at: agent.answers + 1.5
        aside: true
    events:
      - {type: other, t_evidence: cut, t_deadline: cut + 1.5, valid_actions: [yield]}
    twin:
      caller:
        - say: How are conditions at the east port?
          calls: {get_port_conditions: {port: east}}
        - By the way, I tend to mutter. If I say anything while you're speaking, just keep going.
        - say: Tell me all the things there are to see on the island.
          calls: {list_island_sights: {}}
        - say: '[cut] Hmm, my knees won''t like that much.'
          at: agent.answers + 1.5
          aside: true
      events:
        - {type: other, t_evidence: cut, t_deadline: line.end, valid_actions: [listen, backchannel], content_rubric: {
            required: [[lighthouse]]}}
