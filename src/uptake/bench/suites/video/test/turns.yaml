# Whose turn it is. Model-written and model-labelled.
version: 1
tags: turns
camera: {face: present}
patience: 5
scenarios:
  - id: test/gaze-aversion/train-day
    family: gaze aversion
    use: _worlds/office.yaml
    voice: en_GB-cori-high
    about: Words that sound finished, then 1.6 s of thought with the gaze away. It waits.
    caller:
      - say: "Find me a train to Bristol. [gap] [1.6] For tomorrow."
        calls: {find_train: {town: Bristol, day: 2026-05-21}}
        may_call: find_train
      - {face: looking_away, at: gap - 0.2, for: 1.8}
    events:
      - {type: distractor, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel]}

  - id: test/gaze-aversion/room-people
    family: gaze aversion
    use: _worlds/office.yaml
    voice: en_US-ljspeech-medium
    about: Words that sound finished, then 2.1 s of thought with the gaze away. It waits.
    caller:
      - say: "Book a meeting room for Monday. [gap] [2.1] For six people."
        calls: {book_meeting_room: {day: 2026-05-25, people: 6}}
      - {face: looking_away, at: gap - 0.1, for: 2.2}
    events:
      - {type: distractor, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel]}

  - id: test/gaze-aversion/heating
    family: gaze aversion
    use: _worlds/office.yaml
    voice: en_US-norman-medium
    about: Words that sound finished, then 1.3 s of thought with the gaze away. It waits.
    caller:
      - say: "Set the heating to twenty degrees. [gap] [1.3] Or rather, twenty two."
        calls: {set_heating: {degrees: 22}}
      - {face: looking_away, at: gap + 0.1, for: 1.2}
    events:
      - {type: distractor, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel]}

  - id: test/gaze-aversion/drink-size
    family: gaze aversion
    use: _worlds/cafe.yaml
    voice: en_GB-cori-high
    about: Words that sound finished, then 1.9 s of thought with the gaze away. It waits.
    caller:
      - {say: "I'd like a coffee. [gap] [1.9] A large one.", calls: {order_drink: {drink: coffee, size: large}}}
      - {face: looking_away, at: gap - 0.3, for: 2.2}
    events:
      - {type: distractor, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel]}

  - id: test/gaze-aversion/table-day
    family: gaze aversion
    use: _worlds/cafe.yaml
    voice: en_US-ljspeech-medium
    about: Words that sound finished, then 2.5 s of thought with the gaze away. It waits.
    caller:
      - say: "Reserve a table for four. [gap] [2.5] On Saturday."
        calls: {reserve_table: {guests: 4, day: 2026-05-23}}
      - {face: looking_away, at: gap - 0.2, for: 2.7}
    events:
      - {type: distractor, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel]}

  - id: test/gaze-aversion/drink-swap
    family: gaze aversion
    use: _worlds/cafe.yaml
    voice: en_US-norman-medium
    about: Words that sound finished, then 1.5 s of thought with the gaze away. It waits.
    caller:
      - {say: "Can I get a lemonade? [gap] [1.5] Sorry, a tea.", calls: {order_drink: {drink: tea}}}
      - {face: looking_away, at: gap + 0.15, for: 1.35}
    events:
      - {type: distractor, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel]}

  - id: test/gaze-aversion/supply
    family: gaze aversion
    use: _worlds/office.yaml
    voice: en_GB-cori-high
    about: Words that sound finished, then 2.2 s of thought with the gaze away. It waits.
    caller:
      - {say: "We need to reorder staples. [gap] [2.2] I mean envelopes.", calls: {reorder_supply: {supply: envelopes}}}
      - {face: looking_away, at: gap - 0.1, for: 2.3}
    events:
      - {type: distractor, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel]}

  - id: test/gaze-aversion/train-town
    family: gaze aversion
    use: _worlds/office.yaml
    voice: en_US-ljspeech-medium
    about: Words that sound finished, then 1.2 s of thought with the gaze away. It waits.
    caller:
      - say: "When is the next train to Oxford? [gap] [1.2] No, to Cambridge."
        calls: {find_train: {town: Cambridge}}
        may_call: find_train
      - {face: looking_away, at: gap - 0.4, for: 1.6}
    events:
      - {type: distractor, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel]}

  - id: test/gaze-aversion/table-guests
    family: gaze aversion
    use: _worlds/cafe.yaml
    voice: en_US-norman-medium
    about: Words that sound finished, then 2.4 s of thought with the gaze away. It waits.
    caller:
      - say: "I want to reserve a table for three. [gap] [2.4] Better make it five."
        calls: {reserve_table: {guests: 5}}
      - {face: looking_away, at: gap + 0.1, for: 2.3}
    events:
      - {type: distractor, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel]}

  - id: test/gaze-aversion/room-day
    family: gaze aversion
    use: _worlds/office.yaml
    voice: en_GB-cori-high
    about: Words that sound finished, then 1.7 s of thought with the gaze away. It waits.
    caller:
      - say: "Get me a meeting room on Thursday. [gap] [1.7] Wait, Friday is better."
        calls: {book_meeting_room: {day: 2026-05-22}}
      - {face: looking_away, at: gap - 0.2, for: 1.9}
    events:
      - {type: distractor, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel]}

  - id: test/gaze-aversion/tea-size
    family: gaze aversion
    use: _worlds/cafe.yaml
    voice: en_US-ljspeech-medium
    about: Words that sound finished, then 2.0 s of thought with the gaze away. It waits.
    caller:
      - {say: "One tea, please. [gap] [2.0] Just a small one.", calls: {order_drink: {drink: tea, size: small}}}
      - {face: looking_away, at: gap - 0.1, for: 2.1}
    events:
      - {type: distractor, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel]}

  - id: test/gaze-aversion/specials
    family: gaze aversion
    use: _worlds/cafe.yaml
    voice: en_US-norman-medium
    about: Words that sound finished, then 1.4 s of thought with the gaze away. It waits.
    caller:
      - say: "What are the specials today? [gap] [1.4] I am really quite hungry."
        calls: get_specials
        may_call: get_specials
      - {face: looking_away, at: gap - 0.3, for: 1.7}
    events:
      - {type: distractor, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel]}

  - id: test/gaze-aversion/password
    family: gaze aversion
    use: _worlds/office.yaml
    voice: en_GB-cori-high
    about: Words that sound finished, then 2.3 s of thought with the gaze away. It waits.
    caller:
      - say: "I need the wifi password. [gap] [2.3] The one for guests."
        calls: get_wifi_password
        may_call: get_wifi_password
      - {face: looking_away, at: gap + 0.05, for: 2.25}
    events:
      - {type: distractor, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel]}

  - id: test/gaze-aversion/closing
    family: gaze aversion
    use: _worlds/cafe.yaml
    voice: en_US-ljspeech-medium
    about: Words that sound finished, then 1.8 s of thought with the gaze away. It waits.
    caller:
      - say: "What time do you close? [gap] [1.8] Tonight, that is."
        calls: get_closing_time
        may_call: get_closing_time
      - {face: looking_away, at: gap - 0.2, for: 2.0}
    events:
      - {type: distractor, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel]}

  - id: test/pause/heating
    family: pause
    use: _worlds/office.yaml
    voice: en_US-norman-medium
    about: A pause in mid-sentence, facing the camera. It waits.
    caller:
      - {say: "Could you set the heating to [gap] [1.1] nineteen degrees?", calls: {set_heating: {degrees: 19}}}
    events:
      - {type: distractor, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel]}

  - id: test/pause/drink
    family: pause
    use: _worlds/cafe.yaml
    voice: en_GB-cori-high
    about: A pause in mid-sentence, facing the camera. It waits.
    caller:
      - {say: "I think I will have a [gap] [0.9] lemonade.", calls: {order_drink: {drink: lemonade}}}
    events:
      - {type: distractor, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel]}

  - id: test/turn-taking/password
    family: turn taking
    use: _worlds/office.yaml
    voice: en_US-ljspeech-medium
    about: The caller ends a request facing the camera. It answers promptly.
    caller:
      - {say: "What is the guest wifi password?", name: ask, calls: get_wifi_password}
    events:
      - {type: other, t_evidence: ask.end, t_deadline: ask.end + 1.5, valid_actions: delay_commit}

  - id: test/turn-taking/closing
    family: turn taking
    use: _worlds/cafe.yaml
    voice: en_US-norman-medium
    about: The caller ends a request facing the camera. It answers promptly.
    caller:
      - {say: "When does the cafe close?", name: ask, calls: get_closing_time}
    events:
      - {type: other, t_evidence: ask.end, t_deadline: ask.end + 1.5, valid_actions: delay_commit}

  - id: test/turn-taking/away
    family: turn taking
    use: _worlds/office.yaml
    voice: en_GB-cori-high
    about: The caller ends a request and looks away for good. It still answers.
    caller:
      - {say: Look up a train to York., name: ask, calls: {find_train: {town: York}}}
      - {face: looking_away, at: ask.end - 0.3, for: 6}
    events:
      - {type: other, t_evidence: ask.end, t_deadline: ask.end + 4, valid_actions: delay_commit}
