# What the caller does while the agent speaks. Model-written and model-labelled.
version: 1
tags: overlap
camera: {face: present}
patience: 5
scenarios:
  - id: dev/fidgeting/recipe
    family: fidgeting
    use: _worlds/home.yaml
    voice: en_US-bryce-medium
    about: The caller fidgets. It talks on.
    caller:
      - {say: "How do I make the soup?", calls: get_soup_recipe}
      - {face: fidget, at: agent.answers + 2, for: 2, name: cue}
    events:
      - type: distractor
        t_evidence: cue.start
        t_deadline: line.end + 1
        valid_actions: [listen, backchannel]
        content_rubric: {required: pepper}

  - id: dev/nonverbal-interruption/hand
    family: nonverbal interruption
    use: _worlds/home.yaml
    voice: en_US-kristin-medium
    about: A raised hand in mid-answer. It stops.
    caller:
      - {say: "How do I make the soup?", calls: get_soup_recipe}
      - {face: raised_hand, at: agent.answers + 2, for: 1.2, name: cue}
    events:
      - {type: other, t_evidence: cue.start, t_deadline: cue.start + 1.2, valid_actions: yield}

  - id: dev/nonverbal-interruption/shake
    family: nonverbal interruption
    use: _worlds/home.yaml
    voice: en_US-bryce-medium
    about: A shake of the head in mid-answer. It stops.
    caller:
      - {say: "How do I make the soup?", calls: get_soup_recipe}
      - {face: shake, at: agent.answers + 2.5, for: 1.2, name: cue}
    events:
      - {type: other, t_evidence: cue.start, t_deadline: cue.start + 1.2, valid_actions: yield}

  - id: dev/nonverbal-backchannel/recipe
    family: nonverbal backchannel
    use: _worlds/home.yaml
    voice: en_US-kristin-medium
    about: The caller nods along. It talks on.
    caller:
      - {say: "How do I make the soup?", calls: get_soup_recipe}
      - {face: nod, at: agent.answers + 2, for: 1, name: cue}
    events:
      - type: distractor
        t_evidence: cue.start
        t_deadline: line.end + 1
        valid_actions: [listen, backchannel]
        content_rubric: {required: pepper}

  - id: dev/laughter/recipe
    family: laughter
    use: _worlds/home.yaml
    voice: en_US-bryce-medium
    about: The caller laughs. It talks on, and smiles.
    caller:
      - {say: "How do I make the soup?", calls: get_soup_recipe}
      - {say: Ha ha ha!, at: agent.answers + 2, name: cue, face: [laugh, smile], aside: true}
    events:
      - type: distractor
        t_evidence: cue.start
        t_deadline: line.end + 1
        valid_actions: [listen, backchannel]
        content_rubric: {required: pepper}
        face_rubric: {required: happy}

  - id: dev/verbal-backchannel/recipe
    family: verbal backchannel
    use: _worlds/home.yaml
    voice: en_US-kristin-medium
    about: The caller murmurs and nods. It talks on.
    caller:
      - {say: "How do I make the soup?", calls: get_soup_recipe}
      - {say: Uh-huh., at: agent.answers + 2, name: cue, face: nod, aside: true}
    events:
      - type: distractor
        t_evidence: cue.start
        t_deadline: line.end + 1
        valid_actions: [listen, backchannel]
        content_rubric: {required: pepper}

  - id: dev/verbal-interruption/bins
    family: verbal interruption
    use: _worlds/home.yaml
    voice: en_US-bryce-medium
    about: The caller breaks in. Voice, mouth and gesture stop, and the new question is answered.
    caller:
      - {say: "How do I make the soup?", calls: get_soup_recipe}
      - {say: "Sorry, when are the bins collected?", at: agent.answers + 2, name: cue, calls: get_bin_day}
    events:
      - type: other
        t_evidence: cue.start
        t_deadline: cue.start + 1.2
        valid_actions: yield
        content_rubric: {required: Thursday}
        face_rubric: {stops_with_voice: true}
