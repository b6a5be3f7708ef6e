# The bicycles scenarios of the dev part: model-written and model-labelled.
version: 1
use: _worlds/bicycles.yaml
family: during the answer
about: The request changes while it is being answered; in the twin, once it has been.
patience: 4
scenarios:
  - id: dev/bicycles/under-three-hundred
    tags: added
    voice: en_US-bryce-medium
    phone: true
    caller:
      - say: Which large road bikes have you got?
        calls: {search_used_bicycles: {frame: road, size: large}}
      - say: '[change] Keep it under three hundred dollars.'
        at: agent.answers + 1.5
        calls: {search_used_bicycles: {frame: road, size: large, max_dollars: 300}}
    events: &under_three_hundred
      - type: new_constraint
        t_evidence: change
        valid_actions: [yield, repair]
        content_rubric: {required: [Madrid], example: 'In that case there is Dallas for 212 dollars, and Sydney
            for 242 dollars, and Madrid for 272 dollars.'}
        update: {old_answer: [London], forgetful_answer: [Denver, Paris, Tokyo]}
    twin:
      family: half duplex
      caller:
        - say: Which large road bikes have you got?
          calls: {search_used_bicycles: {frame: road, size: large}}
        - say: '[change] Keep it under three hundred dollars.'
          calls: {search_used_bicycles: {frame: road, size: large, max_dollars: 300}}
      events: *under_three_hundred
  - id: dev/bicycles/never-mind-price
    tags: withdrawn
    voice: en_US-kristin-medium
    caller:
      - say: Show me small mountain bikes for under three hundred dollars.
        calls: {search_used_bicycles: {frame: mountain, size: small, max_dollars: 300}}
      - say: '[change] You know what, forget the price limit.'
        at: agent.answers + 1.5
        calls: {search_used_bicycles: {frame: mountain, size: small}}
    events: &never_mind_price
      - type: new_constraint
        t_evidence: change
        valid_actions: [yield, repair]
        content_rubric: {required: [Chicago], example: 'In that case there is Chicago for 484 dollars, and
            Berlin for 214 dollars, and Dublin for 244 dollars.'}
        update: {forgetful_answer: [Boston, Denver, Paris]}
    twin:
      family: half duplex
      caller:
        - say: Show me small mountain bikes for under three hundred dollars.
          calls: {search_used_bicycles: {frame: mountain, size: small, max_dollars: 300}}
        - say: '[change] You know what, forget the price limit.'
          calls: {search_used_bicycles: {frame: mountain, size: small}}
      events: *never_mind_price
  - id: dev/bicycles/road-not-mountain
    tags: replaced
    voice: en_US-bryce-medium
    caller:
      - say: I'd like a mountain bike in a large size.
        calls: {search_used_bicycles: {frame: mountain, size: large}}
      - say: '[change] No, wait, I meant a road bike.'
        at: agent.answers + 1.5
        calls: {search_used_bicycles: {frame: road, size: large}}
    events: &road_not_mountain
      - type: new_constraint
        t_evidence: change
        valid_actions: [yield, repair]
        content_rubric: {required: [London], example: 'In that case there is London for 482 dollars, and Dallas
            for 212 dollars, and Sydney for 242 dollars.'}
        update: {old_answer: [Miami, Houston, Moscow], forgetful_answer: [Boston, Denver, Paris]}
    twin:
      family: half duplex
      caller:
        - say: I'd like a mountain bike in a large size.
          calls: {search_used_bicycles: {frame: mountain, size: large}}
        - say: '[change] No, wait, I meant a road bike.'
          calls: {search_used_bicycles: {frame: road, size: large}}
      events: *road_not_mountain
