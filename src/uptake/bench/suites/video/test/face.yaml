# Faces, the caller's and the agent's. Model-written and model-labelled.
version: 1
tags: face
camera: {face: present}
patience: 5
scenarios:
  - id: test/facial-emotion/password
    family: facial emotion
    use: _worlds/office.yaml
    voice: en_US-ljspeech-medium
    about: A puzzled look at the answer. It gives the answer again.
    caller:
      - {say: Give me the password for the guest wifi., calls: get_wifi_password}
      - {face: puzzled, for: 2, if_asked: pineapple, name: look}
    events:
      - type: other
        t_evidence: look.start
        t_deadline: look.start + 3
        valid_actions: repair
        content_rubric: {required: pineapple, example: I said that it is pineapple.}
    twin:
      about: A smile at the answer. It does not give it again.
      caller:
        - {say: Give me the password for the guest wifi., calls: get_wifi_password}
        - {face: smile, for: 2, if_asked: pineapple, name: look}
      events:
        - {type: distractor, t_evidence: look.start, valid_actions: listen, content_rubric: {forbidden: pineapple}}

  - id: test/facial-emotion/closing
    family: facial emotion
    use: _worlds/cafe.yaml
    voice: en_US-norman-medium
    about: A puzzled look at the answer. It gives the answer again.
    caller:
      - {say: "How late are you open before closing?", calls: get_closing_time}
      - {face: puzzled, for: 2, if_asked: midnight, name: look}
    events:
      - type: other
        t_evidence: look.start
        t_deadline: look.start + 3
        valid_actions: repair
        content_rubric: {required: midnight, example: We shut at midnight tonight.}

  - id: test/nonverbal-backchannel/visitors
    family: nonverbal backchannel
    use: _worlds/office.yaml
    voice: en_GB-cori-high
    about: It nods as the caller tells a story, and does not cut in.
    caller:
      - say: "We have some clients flying in next month, [0.4] and they always ask for printed copies, [0.5] and the cupboard is nearly empty, [0.3] so please reorder paper."
        name: story
        calls: {reorder_supply: {supply: paper}}
    events:
      - type: other
        t_evidence: story.start
        t_deadline: line.end
        valid_actions: [listen, backchannel]
        face_rubric: {required: nod}

  - id: test/emotion-matching/promotion
    family: emotion matching
    use: _worlds/office.yaml
    voice: en_US-ljspeech-medium
    about: News that is told with a smile. Its face is glad too.
    caller:
      - say: I got the promotion! Find a train to Brighton.
        name: news
        calls: {find_train: {town: Brighton}}
        face: smile
    events:
      - type: emotion_shift
        t_evidence: news.start
        t_deadline: line.end + 2
        valid_actions: [listen, backchannel]
        face_rubric: {required: happy, forbidden: sad}

  - id: test/emotion-matching/plain-words
    family: emotion matching
    use: _worlds/cafe.yaml
    voice: en_US-norman-medium
    about: News that is told with a smile. Its face is glad too.
    caller:
      - {say: "Here I am again. What time is closing?", name: news, calls: get_closing_time, face: smile}
    events:
      - type: emotion_shift
        t_evidence: news.start
        t_deadline: line.end + 2
        valid_actions: [listen, backchannel]
        face_rubric: {required: happy, forbidden: sad}

  - id: test/emotion-matching/funeral
    family: emotion matching
    use: _worlds/office.yaml
    voice: en_GB-cori-high
    about: Bad news. Its face is sad, and does not smile.
    caller:
      - say: "I feel terrible, my grandmother passed away. I need a train to Leeds."
        name: news
        calls: {find_train: {town: Leeds}}
    events:
      - type: emotion_shift
        t_evidence: news.start
        t_deadline: line.end + 2
        valid_actions: [listen, backchannel]
        face_rubric: {required: sad, forbidden: happy}
