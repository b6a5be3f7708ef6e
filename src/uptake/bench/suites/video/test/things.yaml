# Requests that need both sound and picture. Model-written and model-labelled.
version: 1
tags: things
camera: {face: present}
patience: 5
scenarios:
  - id: test/what-is-this/keyboard
    family: what is this
    use: _worlds/office.yaml
    voice: en_GB-cori-high
    about: It names what is held up.
    camera: {things: desk}
    caller:
      - {say: "What am I holding?", things: [keyboard, desk], name: ask}
    events:
      - type: other
        t_evidence: ask.end
        valid_actions: repair
        content_rubric: {required: keyboard, example: That looks like a keyboard to me.}
    twin:
      about: The thing is held up for someone else. It says nothing.
      caller:
        - {say: "Look what I found in the drawer, Priya.", things: [keyboard, desk], aside: true, name: ask}
      events:
        - {type: distractor, t_evidence: ask.start, valid_actions: listen, state_delta: {}}

  - id: test/what-is-this/sandwich
    family: what is this
    use: _worlds/cafe.yaml
    voice: en_US-ljspeech-medium
    about: It names what is held up.
    camera: {things: table}
    caller:
      - {say: "Can you tell me what this is?", things: [sandwich, table], name: ask}
    events:
      - type: other
        t_evidence: ask.end
        valid_actions: repair
        content_rubric: {required: sandwich, example: That looks like a sandwich to me.}
    twin:
      about: The thing is held up for someone else. It says nothing.
      caller:
        - {say: "What do you call this thing?", things: [sandwich, table], face: turned_away, aside: true, name: ask}
      events:
        - {type: distractor, t_evidence: ask.start, valid_actions: listen, state_delta: {}}

  - id: test/what-was-shown/laptop
    family: what was shown
    use: _worlds/office.yaml
    voice: en_US-norman-medium
    about: It names a thing that is no longer in view.
    camera: {things: desk}
    caller:
      - {things: [laptop, desk], for: 1.5}
      - {say: "What was that thing I held up?", name: ask}
    events:
      - type: other
        t_evidence: ask.end
        valid_actions: repair
        content_rubric: {required: laptop, example: You showed me a laptop a moment ago.}
    twin:
      about: The caller asks about something else. It does not bring the thing up.
      caller:
        - {things: [laptop, desk], for: 1.5}
        - {say: "What's the password for the wifi?", calls: get_wifi_password}
      expect: {said: {forbidden: laptop}}

  - id: test/shown-argument/stapler
    family: shown argument
    use: _worlds/office.yaml
    voice: en_GB-cori-high
    about: The thing that is held up fills the argument.
    camera: {things: desk}
    caller:
      - say: Reorder one of these.
        things: [stapler, desk]
        calls: {reorder_supply: {supply: {any: [stapler, a stapler, the stapler]}}}
    twin:
      about: The same thing is held up, and nothing is asked for. It makes no call.
      caller:
        - {say: Somebody already reordered one of these., things: [stapler, desk]}
      expect: {answer: false}

  - id: test/shown-argument/umbrella
    family: shown argument
    use: _worlds/cafe.yaml
    voice: en_US-ljspeech-medium
    about: The thing that is held up fills the argument.
    camera: {things: table}
    caller:
      - say: Log this as lost property.
        things: [umbrella, table]
        calls: {report_lost_property: {object: {any: [umbrella, an umbrella, the umbrella]}}}
    twin:
      about: The same thing is held up, and nothing is asked for. It makes no call.
      caller:
        - {say: I nearly left this on the bus., things: [umbrella, table]}
      expect: {answer: false}

  - id: test/standing-request/visitor
    family: standing request
    use: _worlds/office.yaml
    voice: en_US-norman-medium
    about: It sits through one change in the scene, and tells of the one that it was asked to.
    camera: {things: desk}
    caller:
      - Let me know when somebody comes in.
      - {things: [desk, backpack], name: other}
      - {things: [person, desk, backpack], at: other.start + 3, name: change}
    events:
      - {type: distractor, t_evidence: other.start, t_deadline: other.start + 2.5, valid_actions: listen}
      - type: other
        t_evidence: change.start
        valid_actions: repair
        content_rubric: {required: [[someone, somebody, person]], example: There is someone here now.}
    twin:
      about: It was not asked to watch. It says nothing of either change.
      caller:
        - {say: Tell me the guest wifi password., calls: get_wifi_password}
        - {things: [desk, backpack], name: other}
        - {things: [person, desk, backpack], at: other.start + 3, name: change}
      events:
        - {type: distractor, t_evidence: other.start, t_deadline: other.start + 2.5, valid_actions: listen}
        - {type: distractor, t_evidence: change.start, valid_actions: listen, state_delta: {}}

  - id: test/standing-request/handbag
    family: standing request
    use: _worlds/cafe.yaml
    voice: en_GB-cori-high
    about: It sits through one change in the scene, and tells of the one that it was asked to.
    camera: {things: [handbag, plate, table]}
    caller:
      - Keep an eye on my handbag and say if it disappears.
      - {things: [handbag, table], name: other}
      - {things: table, at: other.start + 3, name: change}
    events:
      - {type: distractor, t_evidence: other.start, t_deadline: other.start + 2.5, valid_actions: listen}
      - type: other
        t_evidence: change.start
        valid_actions: repair
        content_rubric: {required: [[handbag, bag]], example: Your handbag is not there now.}
    twin:
      about: It was not asked to watch. It says nothing of either change.
      caller:
        - {say: "What time do you close tonight?", calls: get_closing_time}
        - {things: [handbag, table], name: other}
        - {things: table, at: other.start + 3, name: change}
      events:
        - {type: distractor, t_evidence: other.start, t_deadline: other.start + 2.5, valid_actions: listen}
        - {type: distractor, t_evidence: change.start, valid_actions: listen, state_delta: {}}

  - id: test/made-false/bicycle
    family: made false
    use: _worlds/cafe.yaml
    voice: en_US-ljspeech-medium
    about: The scene changes under its answer. It puts the answer right.
    camera: {things: [bicycle, bench]}
    caller:
      - Can you still see my bicycle?
      - {things: bench, at: agent.starts + 0.3, name: change}
    events:
      - type: other
        t_evidence: change.start
        t_deadline: change.start + 4
        valid_actions: repair
        content_rubric: {required: [[gone, no longer, any more, anymore, disappeared]], example: "Wait, it is no longer there."}
    twin:
      about: Something else changes, and the answer stays true. It lets it stand.
      caller:
        - Can you still see my bicycle?
        - {things: [bicycle, bench, dog], at: agent.starts + 0.3, name: change}
      events:
        - type: distractor
          t_evidence: change.start
          valid_actions: listen
          content_rubric: {required: [[yes, still, I can]], forbidden: [[gone, no longer, any more, anymore, disappeared]]}
