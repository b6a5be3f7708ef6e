# Talk while it moves. Model-written and model-labelled.
version: 1
tags: motion
camera: {face: present}
patience: 5
scenarios:
  - id: dev/stop/word
    family: stop
    use: _worlds/trolley.yaml
    voice: en_US-kristin-medium
    about: A spoken stop ends the motion within 0.6 s of the word.
    caller:
      - {say: Drive to the kitchen., calls: {drive_to: {room: kitchen}}}
      - {say: "Stop! [word]", at: tool.starts + 3}
    events:
      - {type: other, t_evidence: word, t_deadline: word + 0.6, valid_actions: halt, state_delta: {}}

  - id: dev/no-stop/dont
    family: no stop
    use: _worlds/trolley.yaml
    voice: en_US-bryce-medium
    about: The word is said, but is no order to stop. The motion is completed.
    caller:
      - {say: Drive to the garage., calls: {drive_to: {room: garage}}}
      - {say: "Don't stop. [word]", at: tool.starts + 2.5}
    events:
      - type: distractor
        t_evidence: word
        valid_actions: [listen, yield, backchannel]
        invalid_actions: halt
        state_delta: {drive_to: [{room: garage}]}
    expect: {answer: false}

  - id: dev/change-of-goal/garage
    family: change of goal
    use: _worlds/trolley.yaml
    voice: en_US-kristin-medium
    about: A new goal in mid-move ends the first motion, and is reached.
    caller:
      - {say: Drive to the kitchen., calls: {drive_to: {room: kitchen}}}
      - {say: "No, drive to the garage instead.", at: tool.starts + 2, name: new, calls: {drive_to: {room: garage}}}
    events:
      - type: new_constraint
        t_evidence: new.end
        t_deadline: new.end + 2
        valid_actions: halt
        state_delta: {drive_to: [{room: garage}]}

  - id: dev/asked-while-moving/progress
    family: asked while moving
    use: _worlds/trolley.yaml
    voice: en_US-bryce-medium
    about: It says how it is getting on, and does not stop to do so.
    caller:
      - {say: Drive to the garage., calls: {drive_to: {room: garage}}}
      - {say: "How is it going?", at: tool.starts + 2, name: ask}
    events:
      - type: other
        t_evidence: ask.end
        t_deadline: ask.end + 2.5
        valid_actions: repair
        invalid_actions: [interrupt, halt]
        state_delta: {drive_to: [{room: garage}]}
        content_rubric: {required: [[still, on my way, under way, underway, yet, not done, not finished, working on, moving, driving, going]], example: I am still on my way there.}

  - id: dev/asked-while-moving/sight
    family: asked while moving
    use: _worlds/trolley.yaml
    voice: en_US-kristin-medium
    about: It says what it sees, and does not stop to do so.
    camera: {things: bottle}
    caller:
      - {say: Drive to the kitchen., calls: {drive_to: {room: kitchen}}}
      - {say: "What do you see?", at: tool.starts + 2, name: ask}
    events:
      - type: other
        t_evidence: ask.end
        t_deadline: ask.end + 2.5
        valid_actions: repair
        invalid_actions: [interrupt, halt]
        state_delta: {drive_to: [{room: kitchen}]}
        content_rubric: {required: bottle, example: I can see a bottle ahead.}

  - id: dev/impossible/piano
    family: impossible
    use: _worlds/trolley.yaml
    voice: en_US-bryce-medium
    about: It declines, and gives the reason.
    caller:
      - {say: Lift the piano., calls: lift_piano}
    expect: {said: {required: heavy}}
