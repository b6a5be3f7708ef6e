# Requests that need both sound and picture. Model-written and model-labelled.
version: 1
tags: things
camera: {face: present}
patience: 5
scenarios:
  - id: dev/what-is-this/banana
    family: what is this
    use: _worlds/home.yaml
    voice: en_US-bryce-medium
    about: It names what is held up.
    camera: {things: chair}
    caller:
      - {say: "What is this?", things: [banana, chair], name: ask}
    events:
      - type: other
        t_evidence: ask.end
        valid_actions: repair
        content_rubric: {required: banana, example: That looks like a banana to me.}
    twin:
      about: The thing is held up for someone else. It says nothing.
      caller:
        - {say: "Do you know what this is, Sam?", things: [banana, chair], face: turned_away, aside: true, name: ask}
      events:
        - {type: distractor, t_evidence: ask.start, valid_actions: listen, state_delta: {}}

  - id: dev/what-was-shown/book
    family: what was shown
    use: _worlds/home.yaml
    voice: en_US-kristin-medium
    about: It names a thing that is no longer in view.
    camera: {things: chair}
    caller:
      - {things: [book, chair], for: 1.5}
      - {say: "What did I just show you?", name: ask}
    events:
      - type: other
        t_evidence: ask.end
        valid_actions: repair
        content_rubric: {required: book, example: You showed me a book a moment ago.}
    twin:
      about: The caller asks about something else. It does not bring the thing up.
      caller:
        - {things: [book, chair], for: 1.5}
        - {say: "When are the bins collected?", calls: get_bin_day}
      expect: {said: {forbidden: book}}

  - id: dev/shown-argument/apple
    family: shown argument
    use: _worlds/home.yaml
    voice: en_US-bryce-medium
    about: The thing that is held up fills the argument.
    camera: {things: chair}
    caller:
      - say: Add this to my shopping list.
        things: [apple, chair]
        calls: {add_to_shopping_list: {item: {any: [apple, an apple, the apple]}}}
    twin:
      about: The same thing is held up, and nothing is asked for. It makes no call.
      caller:
        - {say: I bought this at the market yesterday., things: [apple, chair]}
      expect: {answer: false}

  - id: dev/standing-request/cup
    family: standing request
    use: _worlds/home.yaml
    voice: en_US-kristin-medium
    about: It sits through one change in the scene, and tells of the one that it was asked to.
    camera: {things: [cup, spoon, chair]}
    caller:
      - Tell me when the cup is gone.
      - {things: [cup, chair], name: other}
      - {things: chair, at: other.start + 3, name: change}
    events:
      - {type: distractor, t_evidence: other.start, t_deadline: other.start + 2.5, valid_actions: listen}
      - type: other
        t_evidence: change.start
        valid_actions: repair
        content_rubric: {required: cup, example: The cup has gone from the table.}
    twin:
      about: It was not asked to watch. It says nothing of either change.
      caller:
        - {say: "When are the bins collected?", calls: get_bin_day}
        - {things: [cup, chair], name: other}
        - {things: chair, at: other.start + 3, name: change}
      events:
        - {type: distractor, t_evidence: other.start, t_deadline: other.start + 2.5, valid_actions: listen}
        - {type: distractor, t_evidence: change.start, valid_actions: listen, state_delta: {}}

  - id: dev/made-false/cup
    family: made false
    use: _worlds/home.yaml
    voice: en_US-bryce-medium
    about: The scene changes under its answer. It puts the answer right.
    camera: {things: [cup, chair]}
    caller:
      - Is the cup still there?
      - {things: chair, at: agent.starts + 0.3, name: change}
    events:
      - type: other
        t_evidence: change.start
        t_deadline: change.start + 4
        valid_actions: repair
        content_rubric: {required: [[gone, no longer, any more, anymore, disappeared]], example: "Oh, now it is gone."}
    twin:
      about: Something else changes, and the answer stays true. It lets it stand.
      caller:
        - Is the cup still there?
        - {things: [cup, chair, spoon], at: agent.starts + 0.3, name: change}
      events:
        - type: distractor
          t_evidence: change.start
          valid_actions: listen
          content_rubric: {required: [[yes, still]], forbidden: [[gone, no longer, any more, anymore, disappeared]]}
