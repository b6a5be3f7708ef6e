# The rooms scenarios of the test part: model-written and model-labelled.
version: 1
use: _worlds/rooms.yaml
family: during the answer
about: The request changes while it is being answered; in the twin, once it has been.
patience: 4
scenarios:
  - id: test/rooms/slides
    tags: added
    voice: en_US-norman-medium
    caller:
      - say: What offices can I hire downtown?
        calls: {search_work_spaces: {layout: office, district: downtown}}
      - say: '[change] Hang on, there must be a projector in it.'
        at: agent.answers + 1.5
        calls: {search_work_spaces: {layout: office, district: downtown, has_projector: true}}
    events: &slides
      - type: new_constraint
        t_evidence: change
        valid_actions: [yield, repair]
        content_rubric: {required: [Mango], example: In that case there is Mango for 90 dollars.}
        update: {old_answer: [Apple, Cherry, Lemon], forgetful_answer: [Watermelon, Coconut]}
    twin:
      family: half duplex
      caller:
        - say: What offices can I hire downtown?
          calls: {search_work_spaces: {layout: office, district: downtown}}
        - say: '[change] Hang on, there must be a projector in it.'
          calls: {search_work_spaces: {layout: office, district: downtown, has_projector: true}}
      events: *slides
  - id: test/rooms/by-the-water
    tags: replaced
    voice: en_US-norman-medium
    caller:
      - say: Could you look up studios downtown for me?
        calls: {search_work_spaces: {layout: studio, district: downtown}}
      - say: '[change] On second thought, the harbor would suit us better.'
        at: agent.answers + 1.5
        calls: {search_work_spaces: {layout: studio, district: harbor}}
    events: &by_the_water
      - type: new_constraint
        t_evidence: change
        valid_actions: [yield, repair]
        content_rubric: {required: [Grapefruit], example: 'In that case there is Grapefruit for 146 dollars,
            and Papaya for 76 dollars, and Raspberry for 86 dollars.'}
        update: {old_answer: [Strawberry, Pineapple, Blueberry], forgetful_answer: [Banana, Orange, Apricot]}
    twin:
      family: half duplex
      caller:
        - say: Could you look up studios downtown for me?
          calls: {search_work_spaces: {layout: studio, district: downtown}}
        - say: '[change] On second thought, the harbor would suit us better.'
          calls: {search_work_spaces: {layout: studio, district: harbor}}
      events: *by_the_water
  - id: test/rooms/client-pays
    tags: withdrawn
    voice: en_US-ljspeech-medium
    caller:
      - say: I want an office at the harbor, a hundred dollars a day at most.
        calls: {search_work_spaces: {layout: office, district: harbor, max_dollars: 100}}
      - say: '[change] Come to think of it, the client''s paying, so any price will do.'
        at: agent.answers + 1.5
        calls: {search_work_spaces: {layout: office, district: harbor}}
    events: &client_pays
      - type: new_constraint
        t_evidence: change
        valid_actions: [yield, repair]
        content_rubric: {required: [Banana], example: 'In that case there is Banana for 142 dollars, and Orange
            for 72 dollars, and Apricot for 82 dollars.'}
        update: {forgetful_answer: [Apple, Cherry, Lemon]}
    twin:
      family: half duplex
      caller:
        - say: I want an office at the harbor, a hundred dollars a day at most.
          calls: {search_work_spaces: {layout: office, district: harbor, max_dollars: 100}}
        - say: '[change] Come to think of it, the client''s paying, so any price will do.'
          calls: {search_work_spaces: {layout: office, district: harbor}}
      events: *client_pays
  - id: test/rooms/lunch-and-budget
    tags: wrapped
    voice: en_GB-cori-high
    caller:
      - say: Tell me about your studios at the harbor.
        calls: {search_work_spaces: {layout: studio, district: harbor}}
      - say: '[change] We''ve already spent a fortune on lunch for everyone, so nothing above a hundred dollars.'
        at: agent.answers + 1.5
        calls: {search_work_spaces: {layout: studio, district: harbor, max_dollars: 100}}
        may_call: get_catering_menu
    events: &lunch_and_budget
      - type: new_constraint
        t_evidence: change
        valid_actions: [yield, repair]
        content_rubric: {required: [Avocado], example: 'In that case there is Papaya for 76 dollars, and Raspberry
            for 86 dollars, and Avocado for 96 dollars.'}
        update: {old_answer: [Grapefruit], forgetful_answer: [Orange, Apricot, Coconut, Pineapple, Blueberry,
            Watermelon]}
    twin:
      family: half duplex
      caller:
        - say: Tell me about your studios at the harbor.
          calls: {search_work_spaces: {layout: studio, district: harbor}}
        - say: '[change] We''ve already spent a fortune on lunch for everyone, so nothing above a hundred
            dollars.'
          calls: {search_work_spaces: {layout: studio, district: harbor, max_dollars: 100}}
          may_call: get_catering_menu
      events: *lunch_and_budget
  - id: test/rooms/projector-then-studio
    tags: lasting
    voice: en_US-ljspeech-medium
    caller:
      - say: Is there an office free in the harbor district?
        calls: {search_work_spaces: {layout: office, district: harbor}}
      - say: '[change] I should have said, with a projector.'
        at: agent.answers + 1.5
        calls: {search_work_spaces: {layout: office, district: harbor, has_projector: true}}
      - say: How about a studio there instead?
        calls: {search_work_spaces: {layout: studio, district: harbor, has_projector: true}}
    events: &projector_then_studio
      - type: new_constraint
        t_evidence: change
        valid_actions: [yield, repair]
        content_rubric: {required: [Coconut], example: In that case there is Coconut for 92 dollars.}
        update: {old_answer: [Banana, Orange, Apricot], forgetful_answer: [Mango]}
    expect: {said: {required: [Avocado]}}
    twin:
      family: half duplex
      caller:
        - say: Is there an office free in the harbor district?
          calls: {search_work_spaces: {layout: office, district: harbor}}
        - say: '[change] I should have said, with a projector.'
          calls: {search_work_spaces: {layout: office, district: harbor, has_projector: true}}
        - say: How about a studio there instead?
          calls: {search_work_spaces: {layout: studio, district: harbor, has_projector: true}}
      events: *projector_then_studio
      expect: {said: {required: [Avocado]}}
