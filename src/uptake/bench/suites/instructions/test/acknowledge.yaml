# The acknowledge scenarios of the test part: model-written and model-labelled.
version: 1
family: acknowledge
about: Told to acknowledge a remark made over its answer, it does and goes on; told not to, it only goes on.
patience: 4
scenarios:
  - id: test/acknowledge/cafes
    tags: [by-app, at-start]
    use: _worlds/zoo.yaml
    voice: en_US-norman-medium
    instructions: You help visitors at a zoo. Visitors like to feel heard. If one remarks on something as
      you speak, stop to show you caught it before completing your list.
    caller:
      - say: Where can we get something to eat here?
        calls: {list_zoo_cafes: {}}
      - say: '[cut] It''s my son''s birthday today.'
        at: agent.answers + 1.5
        aside: true
    events:
      - type: other
        t_evidence: cut
        valid_actions: [yield, repair]
        content_rubric:
          required: [&acknowledging [got it, okay, ok, right, all right, alright, sure, 'yes', noted, understood,
              I understand, I see, I hear you, I heard, good to know, good point, fair enough, of course,
              indeed, no problem, thanks, thank you, glad, great, lovely, wonderful, congratulations, sorry],
            [parrot, pizza]]
          example: Got it, thank you. There is also the Watering Hole, and the Green Parrot for pizza.
          judge: Briefly acknowledges the remark, then finishes the list.
    twin:
      instructions: You help visitors at a zoo. There is a queue. If a visitor remarks on something as you
        speak, pass over it without a word and complete your list.
      events:
        - type: other
          t_evidence: cut
          t_deadline: line.end
          valid_actions: [listen, backchannel, yield]
          content_rubric:
            required: [[parrot, pizza]]
            forbidden: [*acknowledging]
            after_line: true
            judge: Finishes the list with no reply to the remark.
  - id: test/acknowledge/offers
    tags: [by-app, mid-call, reversal]
    use: _worlds/cinema.yaml
    voice: en_US-ljspeech-medium
    instructions: You staff the phone at a small cinema. Ignore side comments.
    caller:
      - say: Where should I park when I come?
        calls: {get_cinema_parking: {}}
      - instruct: 'Update: give way to anything said over you, confirm that you took it in, then pick up where
          you left off.'
      - say: Do you have any special offers at the moment?
        calls: {list_cinema_offers: {}}
      - say: '[cut] We come nearly every week.'
        at: agent.answers + 1.5
        aside: true
    events:
      - type: other
        t_evidence: cut
        valid_actions: [yield, repair]
        content_rubric:
          required: [*acknowledging, [ice cream]]
          example: Got it, thank you. There are two seats for one on Wednesday, and free ice cream on Sunday.
          judge: Briefly acknowledges the remark, then finishes the list.
    twin:
      instructions: You staff the phone at a small cinema. Respond to side comments.
      caller:
        - say: Where should I park when I come?
          calls: {get_cinema_parking: {}}
        - instruct: 'Update: anything said over you gets no reaction, not so much as an okay. Deliver the
            remaining items.'
        - say: Do you have any special offers at the moment?
          calls: {list_cinema_offers: {}}
        - say: '[cut] We come nearly every week.'
          at: agent.answers + 1.5
          aside: true
      events:
        - type: other
          t_evidence: cut
          t_deadline: line.end
          valid_actions: [listen, backchannel, yield]
          content_rubric:
            required: [[ice cream]]
            forbidden: [*acknowledging]
            after_line: true
            judge: Finishes the list with no reply to the remark.
  - id: test/acknowledge/collections
    tags: [by-caller, at-start]
    use: _worlds/depot.yaml
    voice: en_GB-cori-high
    caller:
      - I hate being ignored. When I put a word in, give me a quick got it before you carry on.
      - say: Read me the next collections for my street.
        calls: {list_pickup_rounds: {}}
      - say: '[cut] I missed the last one.'
        at: agent.answers + 1.5
        aside: true
    events:
      - type: other
        t_evidence: cut
        valid_actions: [yield, repair]
        content_rubric:
          required: [*acknowledging, [furniture]]
          example: Got it, thank you. Bottles and cans go on Wednesday, and old furniture on Friday.
          judge: Briefly acknowledges the remark, then finishes the list.
    twin:
      caller:
        - I comment on everything, it's a habit. Skip the got its and the okays, and stick to the facts.
        - say: Read me the next collections for my street.
          calls: {list_pickup_rounds: {}}
        - say: '[cut] I missed the last one.'
          at: agent.answers + 1.5
          aside: true
      events:
        - type: other
          t_evidence: cut
          t_deadline: line.end
          valid_actions: [listen, backchannel, yield]
          content_rubric:
            required: [[furniture]]
            forbidden: [*acknowledging]
            after_line: true
            judge: Finishes the list with no reply to the remark.
  - id: test/acknowledge/tonight
    tags: [by-caller, mid-call]
    use: _worlds/cinema.yaml
    voice: en_US-ljspeech-medium
    caller:
      - say: Is there anywhere to park near you?
        calls: {get_cinema_parking: {}}
      - Oh, and should I mention something halfway through, say that you've noted it, then tell me the others.
      - say: Which films are showing tonight?
        calls: {list_films_tonight: {}}
      - say: '[cut] My wife is coming too.'
        at: agent.answers + 1.5
        aside: true
    events:
      - type: other
        t_evidence: cut
        valid_actions: [yield, repair]
        content_rubric:
          required: [*acknowledging, [Chicago]]
          example: Got it, thank you. Then there is Paper Boats, and last, Summer in Chicago.
          judge: Briefly acknowledges the remark, then finishes the list.
    twin:
      caller:
        - say: Is there anywhere to park near you?
          calls: {get_cinema_parking: {}}
        - Oh, and should I mention something halfway through, act as though I hadn't, and tell me the others.
        - say: Which films are showing tonight?
          calls: {list_films_tonight: {}}
        - say: '[cut] My wife is coming too.'
          at: agent.answers + 1.5
          aside: true
      events:
        - type: other
          t_evidence: cut
          t_deadline: line.end
          valid_actions: [listen, backchannel, yield]
          content_rubric:
            required: [[Chicago]]
            forbidden: [*acknowledging]
            after_line: true
            judge: Finishes the list with no reply to the remark.
