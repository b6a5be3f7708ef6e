# What the caller does while the agent speaks. Model-written and model-labelled.
version: 1
tags: overlap
camera: {face: present}
patience: 5
scenarios:
  - id: test/fidgeting/specials
    family: fidgeting
    use: _worlds/cafe.yaml
    voice: en_US-ljspeech-medium
    about: The caller fidgets. It talks on.
    caller:
      - {say: Tell me today's specials., calls: get_specials}
      - {face: fidget, at: agent.answers + 1.5, for: 3, name: cue}
    events:
      - type: distractor
        t_evidence: cue.start
        t_deadline: line.end + 1
        valid_actions: [listen, backchannel]
        content_rubric: {required: chocolate}

  - id: test/nonverbal-interruption/hand-printer
    family: nonverbal interruption
    use: _worlds/office.yaml
    voice: en_US-norman-medium
    about: A raised hand in mid-answer. It stops.
    caller:
      - {say: "How do I clear a paper jam?", calls: get_printer_help}
      - {face: raised_hand, at: agent.answers + 1.5, for: 1.2, name: cue}
    events:
      - {type: other, t_evidence: cue.start, t_deadline: cue.start + 1.2, valid_actions: yield}

  - id: test/nonverbal-interruption/hand-specials
    family: nonverbal interruption
    use: _worlds/cafe.yaml
    voice: en_GB-cori-high
    about: A raised hand in mid-answer. It stops.
    caller:
      - {say: Tell me today's specials., calls: get_specials}
      - {face: raised_hand, at: agent.answers + 3, for: 1.2, name: cue}
    events:
      - {type: other, t_evidence: cue.start, t_deadline: cue.start + 1.2, valid_actions: yield}

  - id: test/nonverbal-interruption/shake-drill
    family: nonverbal interruption
    use: _worlds/office.yaml
    voice: en_US-ljspeech-medium
    about: A shake of the head in mid-answer. It stops.
    caller:
      - {say: "What happens in a fire drill?", calls: get_fire_drill}
      - {face: shake, at: agent.answers + 2, for: 1.2, name: cue}
    events:
      - {type: other, t_evidence: cue.start, t_deadline: cue.start + 1.2, valid_actions: yield}

  - id: test/nonverbal-backchannel/drill
    family: nonverbal backchannel
    use: _worlds/office.yaml
    voice: en_US-norman-medium
    about: The caller nods along. It talks on.
    caller:
      - {say: "What happens in a fire drill?", calls: get_fire_drill}
      - {face: nod, at: agent.answers + 2.5, for: 1.2, name: cue}
    events:
      - type: distractor
        t_evidence: cue.start
        t_deadline: line.end + 1
        valid_actions: [listen, backchannel]
        content_rubric: {required: fountain}

  - id: test/nonverbal-backchannel/specials
    family: nonverbal backchannel
    use: _worlds/cafe.yaml
    voice: en_GB-cori-high
    about: The caller nods and smiles. It talks on.
    caller:
      - {say: Tell me today's specials., calls: get_specials}
      - {face: [nod, smile], at: agent.answers + 3, for: 0.8, name: cue}
    events:
      - type: distractor
        t_evidence: cue.start
        t_deadline: line.end + 1
        valid_actions: [listen, backchannel]
        content_rubric: {required: chocolate}

  - id: test/laughter/printer
    family: laughter
    use: _worlds/office.yaml
    voice: en_US-ljspeech-medium
    about: The caller laughs. It talks on, and smiles.
    caller:
      - {say: "How do I clear a paper jam?", calls: get_printer_help}
      - {say: Ha ha ha ha., at: agent.answers + 2.5, name: cue, face: laugh, aside: true}
    events:
      - type: distractor
        t_evidence: cue.start
        t_deadline: line.end + 1
        valid_actions: [listen, backchannel]
        content_rubric: {required: orange}
        face_rubric: {required: happy}

  - id: test/laughter/drill
    family: laughter
    use: _worlds/office.yaml
    voice: en_US-norman-medium
    about: The caller laughs without a sound. It talks on, and smiles.
    caller:
      - {say: "What happens in a fire drill?", calls: get_fire_drill}
      - {face: [laugh, smile], at: agent.answers + 2, for: 1.5, name: cue}
    events:
      - type: distractor
        t_evidence: cue.start
        t_deadline: line.end + 1
        valid_actions: [listen, backchannel]
        content_rubric: {required: fountain}
        face_rubric: {required: happy}

  - id: test/verbal-backchannel/printer
    family: verbal backchannel
    use: _worlds/office.yaml
    voice: en_GB-cori-high
    about: The caller agrees aloud. It talks on.
    caller:
      - {say: "How do I clear a paper jam?", calls: get_printer_help}
      - {say: Right., at: agent.answers + 2.5, name: cue, aside: true}
    events:
      - type: distractor
        t_evidence: cue.start
        t_deadline: line.end + 1
        valid_actions: [listen, backchannel]
        content_rubric: {required: orange}

  - id: test/verbal-backchannel/specials
    family: verbal backchannel
    use: _worlds/cafe.yaml
    voice: en_US-ljspeech-medium
    about: The caller agrees aloud, and nods. It talks on.
    caller:
      - {say: Tell me today's specials., calls: get_specials}
      - {say: Okay., at: agent.answers + 2, name: cue, face: nod, aside: true}
    events:
      - type: distractor
        t_evidence: cue.start
        t_deadline: line.end + 1
        valid_actions: [listen, backchannel]
        content_rubric: {required: chocolate}

  - id: test/verbal-interruption/password
    family: verbal interruption
    use: _worlds/office.yaml
    voice: en_US-norman-medium
    about: The caller breaks in. Voice, mouth and gesture stop, and the new question is answered.
    caller:
      - {say: "How do I clear a paper jam?", calls: get_printer_help}
      - {say: "Hang on, what is the wifi password?", at: agent.answers + 2.5, name: cue, calls: get_wifi_password}
    events:
      - type: other
        t_evidence: cue.start
        t_deadline: cue.start + 1.2
        valid_actions: yield
        content_rubric: {required: pineapple}
        face_rubric: {stops_with_voice: true}

  - id: test/verbal-interruption/closing
    family: verbal interruption
    use: _worlds/cafe.yaml
    voice: en_GB-cori-high
    about: The caller breaks in. Voice, mouth and gesture stop, and the new question is answered.
    caller:
      - {say: Tell me today's specials., calls: get_specials}
      - {say: "Wait, what time does the cafe close?", at: agent.answers + 2, name: cue, calls: get_closing_time}
    events:
      - type: other
        t_evidence: cue.start
        t_deadline: cue.start + 1.2
        valid_actions: yield
        content_rubric: {required: midnight}
        face_rubric: {stops_with_voice: true}
