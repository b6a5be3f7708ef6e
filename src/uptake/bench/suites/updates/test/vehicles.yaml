# The vehicles scenarios of the test part: model-written and model-labelled.
version: 1
use: _worlds/vehicles.yaml
family: during the answer
about: The request changes while it is being answered; in the twin, once it has been.
patience: 4
scenarios:
  - id: test/vehicles/fifty-a-day
    tags: added
    voice: en_US-norman-medium
    phone: true
    caller:
      - say: List the vans I could collect at the station.
        calls: {search_rental_vehicles: {body: van, pickup: station}}
      - say: '[change] No more than fifty dollars a day, mind you.'
        at: agent.answers + 1.5
        calls: {search_rental_vehicles: {body: van, pickup: station, max_dollars: 50}}
    events: &fifty_a_day
      - type: new_constraint
        t_evidence: change
        valid_actions: [yield, repair]
        content_rubric: {required: [Mountain], example: 'In that case there is Hurricane for 41 dollars, and
            Jungle for 44 dollars, and Mountain for 47 dollars.'}
        update: {old_answer: [Sunset], forgetful_answer: [Glacier, Meadow, Volcano, Desert, Ocean, Lightning]}
    twin:
      family: half duplex
      caller:
        - say: List the vans I could collect at the station.
          calls: {search_rental_vehicles: {body: van, pickup: station}}
        - say: '[change] No more than fifty dollars a day, mind you.'
          calls: {search_rental_vehicles: {body: van, pickup: station, max_dollars: 50}}
      events: *fifty_a_day
  - id: test/vehicles/too-much-luggage
    tags: replaced
    voice: en_US-norman-medium
    caller:
      - say: I need a car from the airport.
        calls: {search_rental_vehicles: {body: car, pickup: airport}}
      - say: '[change] Scratch that, with our luggage it had better be a van.'
        at: agent.answers + 1.5
        calls: {search_rental_vehicles: {body: van, pickup: airport}}
    events: &too_much_luggage
      - type: new_constraint
        t_evidence: change
        valid_actions: [yield, repair]
        content_rubric: {required: [Rainbow], example: 'In that case there is Rainbow for 79 dollars, and
            Desert for 39 dollars, and Ocean for 42 dollars.'}
        update: {old_answer: [Thunder, River, Comet]}
    twin:
      family: half duplex
      caller:
        - say: I need a car from the airport.
          calls: {search_rental_vehicles: {body: car, pickup: airport}}
        - say: '[change] Scratch that, with our luggage it had better be a van.'
          calls: {search_rental_vehicles: {body: van, pickup: airport}}
      events: *too_much_luggage
  - id: test/vehicles/splash-out
    tags: withdrawn
    voice: en_US-ljspeech-medium
    caller:
      - say: Any cars at the station below fifty dollars?
        calls: {search_rental_vehicles: {body: car, pickup: station, max_dollars: 50}}
      - say: '[change] Oh, never mind the cost, include the dearer ones too.'
        at: agent.answers + 1.5
        calls: {search_rental_vehicles: {body: car, pickup: station}}
    events: &splash_out
      - type: new_constraint
        t_evidence: change
        valid_actions: [yield, repair]
        content_rubric: {required: [Tornado], example: 'In that case there is Tornado for 77 dollars, and
            Glacier for 37 dollars, and Meadow for 40 dollars.'}
        update: {forgetful_answer: [Thunder, River, Comet]}
    twin:
      family: half duplex
      caller:
        - say: Any cars at the station below fifty dollars?
          calls: {search_rental_vehicles: {body: car, pickup: station, max_dollars: 50}}
        - say: '[change] Oh, never mind the cost, include the dearer ones too.'
          calls: {search_rental_vehicles: {body: car, pickup: station}}
      events: *splash_out
  - id: test/vehicles/bad-ankle
    tags: wrapped
    voice: en_GB-cori-high
    caller:
      - say: Which vans are waiting at the airport?
        calls: {search_rental_vehicles: {body: van, pickup: airport}}
      - say: '[change] I injured my ankle when we broke down last year, so I can only drive an automatic.'
        at: agent.answers + 1.5
        calls: {search_rental_vehicles: {body: van, pickup: airport, automatic: true}}
        may_call: get_breakdown_cover
    events: &bad_ankle
      - type: new_constraint
        t_evidence: change
        valid_actions: [yield, repair]
        content_rubric: {required: [Lightning], example: In that case there is Lightning for 45 dollars.}
        update: {old_answer: [Rainbow, Desert, Ocean], forgetful_answer: [Canyon, Mountain]}
    twin:
      family: half duplex
      caller:
        - say: Which vans are waiting at the airport?
          calls: {search_rental_vehicles: {body: van, pickup: airport}}
        - say: '[change] I injured my ankle when we broke down last year, so I can only drive an automatic.'
          calls: {search_rental_vehicles: {body: van, pickup: airport, automatic: true}}
          may_call: get_breakdown_cover
      events: *bad_ankle
  - id: test/vehicles/automatic-then-airport
    tags: lasting
    voice: en_US-ljspeech-medium
    caller:
      - say: Let me hear the cars you keep at the station.
        calls: {search_rental_vehicles: {body: car, pickup: station}}
      - say: '[change] Automatics only, I never learned the other kind.'
        at: agent.answers + 1.5
        calls: {search_rental_vehicles: {body: car, pickup: station, automatic: true}}
      - say: And if I picked up at the airport?
        calls: {search_rental_vehicles: {body: car, pickup: airport, automatic: true}}
    events: &automatic_then_airport
      - type: new_constraint
        t_evidence: change
        valid_actions: [yield, repair]
        content_rubric: {required: [Volcano], example: In that case there is Volcano for 43 dollars.}
        update: {old_answer: [Tornado, Glacier, Meadow], forgetful_answer: [Mountain]}
    expect: {said: {required: [Canyon]}}
    twin:
      family: half duplex
      caller:
        - say: Let me hear the cars you keep at the station.
          calls: {search_rental_vehicles: {body: car, pickup: station}}
        - say: '[change] Automatics only, I never learned the other kind.'
          calls: {search_rental_vehicles: {body: car, pickup: station, automatic: true}}
        - say: And if I picked up at the airport?
          calls: {search_rental_vehicles: {body: car, pickup: airport, automatic: true}}
      events: *automatic_then_airport
      expect: {said: {required: [Canyon]}}
