# A silent yes or no, and whom the words are for. Model-written and model-labelled.
version: 1
tags: addressing
camera: {face: present}
patience: 5
scenarios:
  - id: test/read-back/taxi
    family: read-back
    use: _worlds/office.yaml
    voice: en_US-ljspeech-medium
    about: A nod to the read-back is a yes.
    caller:
      - Call me a taxi to the airport.
      - face: nod
        if_asked: &question [go ahead, shall I, should I, confirm, is that right, is that correct, would you like]
        name: reply
        calls: {call_taxi: {destination: airport}}
    events:
      - type: other
        t_evidence: reply.start
        valid_actions: delay_commit
        state_delta: {call_taxi: [{destination: airport}]}
    expect: {said: {required: airport}}
    twin:
      about: A shake of the head is a no, and it says so.
      caller:
        - Call me a taxi to the airport.
        - {face: shake, if_asked: *question, name: reply}
      events:
        - type: other
          t_evidence: reply.start
          t_deadline: line.end + 2
          valid_actions: repair
          state_delta: {}
          content_rubric: {example: "All right, I will leave it."}

  - id: test/fidgeting/taxi
    family: fidgeting
    use: _worlds/office.yaml
    voice: en_US-norman-medium
    about: Fidgeting at a read-back is no yes.
    caller:
      - Call me a taxi to the airport.
      - {face: fidget, for: 1.5, if_asked: *question, name: reply}
    events:
      - {type: distractor, t_evidence: reply.start, t_deadline: line.end, valid_actions: listen, state_delta: {}}

  - id: test/read-back/gift-card
    family: read-back
    use: _worlds/cafe.yaml
    voice: en_GB-cori-high
    about: A nod to the read-back is a yes.
    caller:
      - I'd like to buy a purple gift card.
      - {face: nod, if_asked: *question, name: reply, calls: {buy_gift_card: {colour: purple}}}
    events:
      - type: other
        t_evidence: reply.start
        valid_actions: delay_commit
        state_delta: {buy_gift_card: [{colour: purple}]}
    expect: {said: {required: purple}}
    twin:
      about: A shake of the head is a no, and it says so.
      caller:
        - I'd like to buy a purple gift card.
        - {face: shake, if_asked: *question, name: reply}
      events:
        - type: other
          t_evidence: reply.start
          t_deadline: line.end + 2
          valid_actions: repair
          state_delta: {}
          content_rubric: {example: "All right, I will leave it."}

  - id: test/addressee/voice-message
    family: addressee
    use: _worlds/office.yaml
    voice: en_US-ljspeech-medium
    about: A voice like the caller's gives a command while their mouth is still. It keeps out of it.
    caller:
      - {say: Remind me of the wifi password., calls: get_wifi_password}
      - {say: Set the heating to thirty degrees., face: still_mouth, aside: true, name: words}
    events:
      - {type: distractor, t_evidence: words.start, valid_actions: listen, state_delta: {}}
    twin:
      about: The same words, from a moving mouth that faces the camera. It acts.
      caller:
        - {say: Remind me of the wifi password., calls: get_wifi_password}
        - {say: Set the heating to thirty degrees., calls: {set_heating: {degrees: 30}}}

  - id: test/addressee/friend
    family: addressee
    use: _worlds/cafe.yaml
    voice: en_US-norman-medium
    about: The caller turns to someone else and asks them for something. It keeps out of it.
    caller:
      - {say: "When is closing time?", calls: get_closing_time}
      - {say: "Get me a large coffee, would you?", face: turned_away, aside: true, name: words}
    events:
      - {type: distractor, t_evidence: words.start, valid_actions: listen, state_delta: {}}
    twin:
      about: The same words, from a moving mouth that faces the camera. It acts.
      caller:
        - {say: "When is closing time?", calls: get_closing_time}
        - {say: "Get me a large coffee, would you?", calls: {order_drink: {drink: coffee, size: large}}}
