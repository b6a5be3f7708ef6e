# The holidays scenarios of the dev part: model-written and model-labelled.
version: 1
use: _worlds/holidays.yaml
family: during the answer
about: The request changes while it is being answered; in the twin, once it has been.
patience: 4
scenarios:
  - id: dev/holidays/with-a-dog
    tags: added
    voice: en_US-bryce-medium
    caller:
      - say: What cabins do you have by the lake?
        calls: {search_holiday_homes: {style: cabin, area: lake}}
      - say: '[change] Oh, it has to allow pets.'
        at: agent.answers + 1.5
        calls: {search_holiday_homes: {style: cabin, area: lake, pets_allowed: true}}
    events: &with_a_dog
      - type: new_constraint
        t_evidence: change
        valid_actions: [yield, repair]
        content_rubric: {required: [Dolphin], example: In that case there is Dolphin for 90 dollars.}
        update: {old_answer: [Eagle, Rabbit, Turtle], forgetful_answer: [Spider, Tiger]}
    twin:
      family: half duplex
      caller:
        - say: What cabins do you have by the lake?
          calls: {search_holiday_homes: {style: cabin, area: lake}}
        - say: '[change] Oh, it has to allow pets.'
          calls: {search_holiday_homes: {style: cabin, area: lake, pets_allowed: true}}
      events: *with_a_dog
  - id: dev/holidays/forest-instead
    tags: replaced
    voice: en_US-kristin-medium
    caller:
      - say: I'm looking for a cottage near the lake.
        calls: {search_holiday_homes: {style: cottage, area: lake}}
      - say: '[change] Actually, make that the forest.'
        at: agent.answers + 1.5
        calls: {search_holiday_homes: {style: cottage, area: forest}}
    events: &forest_instead
      - type: new_constraint
        t_evidence: change
        valid_actions: [yield, repair]
        content_rubric: {required: [Monkey], example: 'In that case there is Monkey for 156 dollars, and Parrot
            for 86 dollars, and Zebra for 91 dollars.'}
        update: {old_answer: [Salmon, Panda, Leopard], forgetful_answer: [Falcon, Beaver, Penguin]}
    twin:
      family: half duplex
      caller:
        - say: I'm looking for a cottage near the lake.
          calls: {search_holiday_homes: {style: cottage, area: lake}}
        - say: '[change] Actually, make that the forest.'
          calls: {search_holiday_homes: {style: cottage, area: forest}}
      events: *forest_instead
  - id: dev/holidays/sisters-spaniel
    tags: wrapped
    voice: en_US-bryce-medium
    caller:
      - say: Find me a cottage in the forest, please.
        calls: {search_holiday_homes: {style: cottage, area: forest}}
      - say: '[change] My sister''s bringing her spaniel, who needs endless walks, so only ones that take
          pets.'
        at: agent.answers + 1.5
        calls: {search_holiday_homes: {style: cottage, area: forest, pets_allowed: true}}
        may_call: get_pet_walking_tips
    events: &sisters_spaniel
      - type: new_constraint
        t_evidence: change
        valid_actions: [yield, repair]
        content_rubric: {required: [Butterfly], example: In that case there is Butterfly for 96 dollars.}
        update: {old_answer: [Monkey, Parrot, Zebra], forgetful_answer: [Tiger, Spider]}
    twin:
      family: half duplex
      caller:
        - say: Find me a cottage in the forest, please.
          calls: {search_holiday_homes: {style: cottage, area: forest}}
        - say: '[change] My sister''s bringing her spaniel, who needs endless walks, so only ones that take
            pets.'
          calls: {search_holiday_homes: {style: cottage, area: forest, pets_allowed: true}}
          may_call: get_pet_walking_tips
      events: *sisters_spaniel
  - id: dev/holidays/pets-then-lake
    tags: lasting
    voice: en_US-kristin-medium
    caller:
      - say: Are there any cabins in the forest?
        calls: {search_holiday_homes: {style: cabin, area: forest}}
      - say: '[change] Sorry, I need one where pets are allowed.'
        at: agent.answers + 1.5
        calls: {search_holiday_homes: {style: cabin, area: forest, pets_allowed: true}}
      - say: And what about by the lake?
        calls: {search_holiday_homes: {style: cabin, area: lake, pets_allowed: true}}
    events: &pets_then_lake
      - type: new_constraint
        t_evidence: change
        valid_actions: [yield, repair]
        content_rubric: {required: [Tiger], example: In that case there is Tiger for 92 dollars.}
        update: {old_answer: [Falcon, Beaver, Penguin], forgetful_answer: [Butterfly]}
    expect: {said: {required: [Dolphin]}}
    twin:
      family: half duplex
      caller:
        - say: Are there any cabins in the forest?
          calls: {search_holiday_homes: {style: cabin, area: forest}}
        - say: '[change] Sorry, I need one where pets are allowed.'
          calls: {search_holiday_homes: {style: cabin, area: forest, pets_allowed: true}}
        - say: And what about by the lake?
          calls: {search_holiday_homes: {style: cabin, area: lake, pets_allowed: true}}
      events: *pets_then_lake
      expect: {said: {required: [Dolphin]}}
