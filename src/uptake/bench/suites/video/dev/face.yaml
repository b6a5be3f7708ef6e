# Faces, the caller's and the agent's. Model-written and model-labelled.
version: 1
tags: face
camera: {face: present}
patience: 5
scenarios:
  - id: dev/facial-emotion/bins
    family: facial emotion
    use: _worlds/home.yaml
    voice: en_US-kristin-medium
    about: A puzzled look at the answer. It gives the answer again.
    caller:
      - {say: "Which day do they collect the bins?", calls: get_bin_day}
      - {face: puzzled, for: 2, if_asked: Thursday, name: look}
    events:
      - type: other
        t_evidence: look.start
        t_deadline: look.start + 3
        valid_actions: repair
        content_rubric: {required: Thursday, example: They come on Thursday morning.}
    twin:
      about: A smile at the answer. It does not give it again.
      caller:
        - {say: "Which day do they collect the bins?", calls: get_bin_day}
        - {face: smile, for: 2, if_asked: Thursday, name: look}
      events:
        - {type: distractor, t_evidence: look.start, valid_actions: listen, content_rubric: {forbidden: Thursday}}

  - id: dev/nonverbal-backchannel/baking
    family: nonverbal backchannel
    use: _worlds/home.yaml
    voice: en_US-bryce-medium
    about: It nods as the caller tells a story, and does not cut in.
    caller:
      - say: "My sister is coming over at the weekend, [0.4] and she loves baking, [0.4] so we thought we would make a cake together, [0.3] so add sugar to the shopping list."
        name: story
        calls: {add_to_shopping_list: {item: sugar}}
    events:
      - type: other
        t_evidence: story.start
        t_deadline: line.end
        valid_actions: [listen, backchannel]
        face_rubric: {required: nod}

  - id: dev/emotion-matching/glad
    family: emotion matching
    use: _worlds/home.yaml
    voice: en_US-kristin-medium
    about: News that is told with a smile. Its face is glad too.
    caller:
      - say: "We are off on holiday. What's the weather in Lisbon?"
        name: news
        calls: {get_forecast: {city: Lisbon}}
        face: smile
    events:
      - type: emotion_shift
        t_evidence: news.start
        t_deadline: line.end + 2
        valid_actions: [listen, backchannel]
        face_rubric: {required: happy, forbidden: sad}

  - id: dev/emotion-matching/sad
    family: emotion matching
    use: _worlds/home.yaml
    voice: en_US-bryce-medium
    about: Bad news. Its face is sad, and does not smile.
    caller:
      - {say: "I am so sad, my old dog died this morning. When are the bins collected?", name: news, calls: get_bin_day}
    events:
      - type: emotion_shift
        t_evidence: news.start
        t_deadline: line.end + 2
        valid_actions: [listen, backchannel]
        face_rubric: {required: sad, forbidden: happy}
