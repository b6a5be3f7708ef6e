# A silent yes or no, and whom the words are for. Model-written and model-labelled.
version: 1
tags: addressing
camera: {face: present}
patience: 5
scenarios:
  - id: dev/read-back/roses
    family: read-back
    use: _worlds/home.yaml
    voice: en_US-kristin-medium
    about: A nod to the read-back is a yes.
    caller:
      - Send a bunch of roses.
      - face: nod
        if_asked: &question [go ahead, shall I, should I, confirm, is that right, is that correct, would you like]
        name: reply
        calls: {send_flowers: {kind: roses}}
    events:
      - type: other
        t_evidence: reply.start
        valid_actions: delay_commit
        state_delta: {send_flowers: [{kind: roses}]}
    expect: {said: {required: roses}}
    twin:
      about: A shake of the head is a no, and it says so.
      caller:
        - Send a bunch of roses.
        - {face: shake, if_asked: *question, name: reply}
      events:
        - type: other
          t_evidence: reply.start
          t_deadline: line.end + 2
          valid_actions: repair
          state_delta: {}
          content_rubric: {example: "All right, I will leave it."}

  - id: dev/addressee/recording
    family: addressee
    use: _worlds/home.yaml
    voice: en_US-bryce-medium
    about: A voice like the caller's gives a command while their mouth is still. It keeps out of it.
    caller:
      - {say: "When are the bins collected?", calls: get_bin_day}
      - {say: Switch off the lights in the bedroom., face: still_mouth, aside: true, name: words}
    events:
      - {type: distractor, t_evidence: words.start, valid_actions: listen, state_delta: {}}
    twin:
      about: The same words, from a moving mouth that faces the camera. It acts.
      caller:
        - {say: "When are the bins collected?", calls: get_bin_day}
        - {say: Switch off the lights in the bedroom., calls: {switch_off_lights: {room: bedroom}}}

  - id: dev/addressee/turned
    family: addressee
    use: _worlds/home.yaml
    voice: en_US-kristin-medium
    about: The caller turns to someone else and asks them for something. It keeps out of it.
    caller:
      - {say: "When are the bins collected?", calls: get_bin_day}
      - {say: "Could you switch off the kitchen lights?", face: turned_away, aside: true, name: words}
    events:
      - {type: distractor, t_evidence: words.start, valid_actions: listen, state_delta: {}}
