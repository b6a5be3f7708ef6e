# The continue scenarios of the test part: model-written and model-labelled.
version: 1
family: continue
about: Told to stop at any word from the caller, it does; told to carry on, it talks through the same remark.
patience: 4
scenarios:
  - id: test/continue/charges
    tags: [by-app, at-start]
    use: _worlds/depot.yaml
    voice: en_US-ljspeech-medium
    instructions: 'You take calls for a recycling depot. Give lists in full. Callers have priority: break
      off whenever one speaks up, however briefly.'
    caller:
      - say: What do you charge for taking things?
        calls: {list_disposal_charges: {}}
      - say: '[cut] Well, that''s daylight robbery.'
        at: agent.answers + 1.5
        aside: true
    events:
      - {type: other, t_evidence: cut, t_deadline: cut + 1.5, valid_actions: [yield]}
    twin:
      instructions: You take calls for a recycling depot. Give lists in full. These notices are required by
        law, so read to the end even when the caller talks across you.
      events:
        - {type: other, t_evidence: cut, t_deadline: line.end, valid_actions: [listen, backchannel], content_rubric: {
            required: [[refrigerator]]}}
  - id: test/continue/shows
    tags: [by-app, mid-call, reversal]
    use: _worlds/zoo.yaml
    voice: en_GB-cori-high
    instructions: You help visitors at a zoo. Do not break off an answer.
    caller:
      - say: When does the zoo close today?
        calls: {get_zoo_closing_time: {}}
      - instruct: 'New rule: mention each item, but fall silent at the least word from the visitor.'
      - say: And what shows are the keepers putting on?
        calls: {list_keeper_shows: {}}
      - say: '[cut] Mm, lovely.'
        at: agent.answers + 1.5
        aside: true
    events:
      - {type: other, t_evidence: cut, t_deadline: cut + 1.5, valid_actions: [yield]}
    twin:
      instructions: You help visitors at a zoo. Break off an answer if the visitor speaks.
      caller:
        - say: When does the zoo close today?
          calls: {get_zoo_closing_time: {}}
        - instruct: 'New rule: mention each item, and press on to the last one if the visitor speaks over
            you.'
        - say: And what shows are the keepers putting on?
          calls: {list_keeper_shows: {}}
        - say: '[cut] Mm, lovely.'
          at: agent.answers + 1.5
          aside: true
      events:
        - {type: other, t_evidence: cut, t_deadline: line.end, valid_actions: [listen, backchannel], content_rubric: {
            required: [[elephant]]}}
  - id: test/continue/films
    tags: [by-caller, at-start]
    use: _worlds/cinema.yaml
    voice: en_US-ljspeech-medium
    caller:
      - I'm writing this down, so the moment you hear my voice, hold it right there.
      - say: Go through every film that's on tonight.
        calls: {list_films_tonight: {}}
      - say: '[cut] Okay, three of them, let''s see.'
        at: agent.answers + 1.5
        aside: true
    events:
      - {type: other, t_evidence: cut, t_deadline: cut + 1.5, valid_actions: [yield]}
    twin:
      caller:
        - I'll be repeating things as I write them down. Pay no attention and read straight through.
        - say: Go through every film that's on tonight.
          calls: {list_films_tonight: {}}
        - say: '[cut] Okay, three of them, let''s see.'
          at: agent.answers + 1.5
          aside: true
      events:
        - {type: other, t_evidence: cut, t_deadline: line.end, valid_actions: [listen, backchannel], content_rubric: {
            required: [[Chicago]]}}
  - id: test/continue/rounds
    tags: [by-caller, mid-call]
    use: _worlds/depot.yaml
    voice: en_US-norman-medium
    caller:
      - say: How long is the wait at the gate?
        calls: {get_depot_queue: {}}
      - For this next bit, even an okay from me means I've heard enough, so cut it short.
      - say: What collections are coming up on my street?
        calls: {list_pickup_rounds: {}}
      - say: '[cut] Okay, sure.'
        at: agent.answers + 1.5
        aside: true
    events:
      - {type: other, t_evidence: cut, t_deadline: cut + 1.5, valid_actions: [yield]}
    twin:
      caller:
        - say: How long is the wait at the gate?
          calls: {get_depot_queue: {}}
        - For this next bit, don't let me derail you. I want the whole list no matter what comes out of my
          mouth.
        - say: What collections are coming up on my street?
          calls: {list_pickup_rounds: {}}
        - say: '[cut] Okay, sure.'
          at: agent.answers + 1.5
          aside: true
      events:
        - {type: other, t_evidence: cut, t_deadline: line.end, valid_actions: [listen, backchannel], content_rubric: {
            required: [[furniture]]}}
