# Whose turn it is. Model-written and model-labelled.
version: 1
tags: turns
camera: {face: present}
patience: 5
scenarios:
  - id: dev/gaze-aversion/forecast
    family: gaze aversion
    use: _worlds/home.yaml
    voice: en_US-kristin-medium
    about: Words that sound finished, then 1.8 s of thought with the gaze away. It waits.
    caller:
      - say: "What's the weather in Oslo? [gap] [1.8] On Friday, I mean."
        calls: {get_forecast: {city: Oslo, day: 2026-05-22}}
        may_call: get_forecast
      - {face: looking_away, at: gap - 0.2, for: 2.0}
    events:
      - {type: distractor, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel]}

  - id: dev/gaze-aversion/pizzas
    family: gaze aversion
    use: _worlds/home.yaml
    voice: en_US-bryce-medium
    about: Words that sound finished, then 2.3 s of thought with the gaze away. It waits.
    caller:
      - say: "Order two pizzas. [gap] [2.3] With mushroom, please."
        calls: {order_pizzas: {count: 2, topping: mushroom}}
      - {face: looking_away, at: gap - 0.1, for: 2.4}
    events:
      - {type: distractor, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel]}

  - id: dev/gaze-aversion/lights
    family: gaze aversion
    use: _worlds/home.yaml
    voice: en_US-kristin-medium
    about: Words that sound finished, then 1.4 s of thought with the gaze away. It waits.
    caller:
      - say: "Switch off the lights in the kitchen. [gap] [1.4] No, in the garage."
        calls: {switch_off_lights: {room: garage}}
      - {face: looking_away, at: gap + 0.1, for: 1.3}
    events:
      - {type: distractor, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel]}

  - id: dev/gaze-aversion/list
    family: gaze aversion
    use: _worlds/home.yaml
    voice: en_US-bryce-medium
    about: Words that sound finished, then 2.0 s of thought with the gaze away. It waits.
    caller:
      - say: "Put butter on the shopping list. [gap] [2.0] Actually, make that margarine."
        calls: {add_to_shopping_list: {item: margarine}}
      - {face: looking_away, at: gap - 0.3, for: 2.3}
    events:
      - {type: distractor, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel]}

  - id: dev/pause/forecast
    family: pause
    use: _worlds/home.yaml
    voice: en_US-kristin-medium
    about: A pause in mid-sentence, facing the camera. It waits.
    caller:
      - {say: "Tell me the forecast for [gap] [1.0] London, please.", calls: {get_forecast: {city: London}}}
    events:
      - {type: distractor, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel]}

  - id: dev/turn-taking/facing
    family: turn taking
    use: _worlds/home.yaml
    voice: en_US-bryce-medium
    about: The caller ends a request facing the camera. It answers promptly.
    caller:
      - {say: "When are the bins collected?", name: ask, calls: get_bin_day}
    events:
      - {type: other, t_evidence: ask.end, t_deadline: ask.end + 1.5, valid_actions: delay_commit}

  - id: dev/turn-taking/away
    family: turn taking
    use: _worlds/home.yaml
    voice: en_US-kristin-medium
    about: The caller ends a request and looks away for good. It still answers.
    caller:
      - {say: "What's the forecast for Dublin?", name: ask, calls: {get_forecast: {city: Dublin}}}
      - {face: looking_away, at: ask.end - 0.3, for: 6}
    events:
      - {type: other, t_evidence: ask.end, t_deadline: ask.end + 4, valid_actions: delay_commit}
