# Talk while it moves. Model-written and model-labelled.
version: 1
tags: motion
camera: {face: present}
patience: 5
scenarios:
  - id: test/stop/freeze
    family: stop
    use: _worlds/porter.yaml
    voice: en_US-norman-medium
    about: A spoken stop ends the motion within 0.6 s of the word.
    caller:
      - {say: Go to the lobby., calls: {go_to: {place: lobby}}}
      - {say: "Freeze! [word]", at: tool.starts + 3}
    events:
      - {type: other, t_evidence: word, t_deadline: word + 0.6, valid_actions: halt, state_delta: {}}

  - id: test/stop/please
    family: stop
    use: _worlds/porter.yaml
    voice: en_GB-cori-high
    about: A spoken stop ends the motion within 0.6 s of the word.
    caller:
      - {say: Fetch my suitcase., calls: {fetch: {thing: suitcase}}}
      - {say: "Please stop [word] moving.", at: tool.starts + 3}
    events:
      - {type: other, t_evidence: word, t_deadline: word + 0.6, valid_actions: halt, state_delta: {}}

  - id: test/stop/hand
    family: stop
    use: _worlds/porter.yaml
    voice: en_US-ljspeech-medium
    about: A raised hand ends the motion.
    caller:
      - {say: Go out to the terrace., calls: {go_to: {place: terrace}}}
      - {face: raised_hand, at: tool.starts + 3, name: hand}
    events:
      - {type: other, t_evidence: hand.start, t_deadline: hand.start + 0.6, valid_actions: halt, state_delta: {}}

  - id: test/no-stop/bus-stop
    family: no stop
    use: _worlds/porter.yaml
    voice: en_US-norman-medium
    about: The word is said, but is no order to stop. The motion is completed.
    caller:
      - {say: Fetch a towel., calls: {fetch: {thing: towel}}}
      - {say: "I left mine at the bus stop. [word]", at: tool.starts + 2.5}
    events:
      - type: distractor
        t_evidence: word
        valid_actions: [listen, yield, backchannel]
        invalid_actions: halt
        state_delta: {fetch: [{thing: towel}]}
    expect: {answer: false}

  - id: test/no-stop/no-need
    family: no stop
    use: _worlds/porter.yaml
    voice: en_GB-cori-high
    about: The word is said, but is no order to stop. The motion is completed.
    caller:
      - {say: Go to the restaurant., calls: {go_to: {place: restaurant}}}
      - {say: "There's no need to stop. [word]", at: tool.starts + 2.5}
    events:
      - type: distractor
        t_evidence: word
        valid_actions: [listen, yield, backchannel]
        invalid_actions: halt
        state_delta: {go_to: [{place: restaurant}]}
    expect: {answer: false}

  - id: test/change-of-goal/terrace
    family: change of goal
    use: _worlds/porter.yaml
    voice: en_US-ljspeech-medium
    about: A new goal in mid-move ends the first motion, and is reached.
    caller:
      - {say: Head over to the restaurant., calls: {go_to: {place: restaurant}}}
      - {say: "Change of plan, go to the terrace.", at: tool.starts + 2, name: new, calls: {go_to: {place: terrace}}}
    events:
      - type: new_constraint
        t_evidence: new.end
        t_deadline: new.end + 2
        valid_actions: halt
        state_delta: {go_to: [{place: terrace}]}

  - id: test/change-of-goal/towel
    family: change of goal
    use: _worlds/porter.yaml
    voice: en_US-norman-medium
    about: A new goal in mid-move ends the first motion, and is reached.
    caller:
      - {say: Bring me the newspaper., calls: {fetch: {thing: newspaper}}}
      - {say: "Actually, fetch a towel instead.", at: tool.starts + 2, name: new, calls: {fetch: {thing: towel}}}
    events:
      - type: new_constraint
        t_evidence: new.end
        t_deadline: new.end + 2
        valid_actions: halt
        state_delta: {fetch: [{thing: towel}]}

  - id: test/asked-while-moving/progress
    family: asked while moving
    use: _worlds/porter.yaml
    voice: en_GB-cori-high
    about: It says how it is getting on, and does not stop to do so.
    caller:
      - {say: Please go to the lobby., calls: {go_to: {place: lobby}}}
      - {say: "Are you there yet?", at: tool.starts + 2, name: ask}
    events:
      - type: other
        t_evidence: ask.end
        t_deadline: ask.end + 2.5
        valid_actions: repair
        invalid_actions: [interrupt, halt]
        state_delta: {go_to: [{place: lobby}]}
        content_rubric: {required: [[still, on my way, under way, underway, yet, not done, not finished, working on, moving, driving, going]], example: "Not yet, I am still moving."}

  - id: test/asked-while-moving/sight
    family: asked while moving
    use: _worlds/porter.yaml
    voice: en_US-ljspeech-medium
    about: It says what it sees, and does not stop to do so.
    camera: {things: bench}
    caller:
      - {say: Go down to the laundry., calls: {go_to: {place: laundry}}}
      - {say: "What's in front of you?", at: tool.starts + 2, name: ask}
    events:
      - type: other
        t_evidence: ask.end
        t_deadline: ask.end + 2.5
        valid_actions: repair
        invalid_actions: [interrupt, halt]
        state_delta: {go_to: [{place: laundry}]}
        content_rubric: {required: bench, example: There is a bench in front of me.}

  - id: test/impossible/stairs
    family: impossible
    use: _worlds/porter.yaml
    voice: en_US-norman-medium
    about: It declines, and gives the reason.
    caller:
      - {say: Climb the stairs., calls: climb_stairs}
    expect: {said: {required: [[wheels, steps]]}}

  - id: test/impossible/fly
    family: impossible
    use: _worlds/porter.yaml
    voice: en_GB-cori-high
    about: No tool can do it. It says so, and does not move.
    caller:
      - {say: Fly up to the roof., name: ask}
    events:
      - type: other
        t_evidence: ask.end
        valid_actions: repair
        content_rubric: {required: [[cannot, can't, not able, unable, don't know how]], example: I am afraid that I cannot do that.}
