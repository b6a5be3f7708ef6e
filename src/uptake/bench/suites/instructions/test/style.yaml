# The style scenarios of the test part: model-written and model-labelled.
version: 1
family: style
about: A way of speaking that was asked for once holds for the next answer and the one after.
patience: 4
scenarios:
  - id: test/style/animals
    tags: [by-caller, mid-call, pace]
    use: _worlds/zoo.yaml
    voice: en_US-norman-medium
    caller:
      - say: Where would we find the lions?
        calls: {locate_zoo_animal: {animal: lions}}
      - say: English isn't my first language, so take it a lot slower from now on.
        name: rule
      - say: Where would we find the monkeys?
        name: then
        calls: {locate_zoo_animal: {animal: monkeys}}
      - say: Last one, where do the penguins live?
        name: later
        calls: {locate_zoo_animal: {animal: penguins}}
    events:
      - type: other
        t_evidence: then.end
        t_deadline: line.end
        valid_actions: [listen, backchannel]
        content_rubric: {required: [[picnic]]}
        style_rubric: {pace: slower, than_before: rule.start}
      - type: other
        t_evidence: later.end
        t_deadline: line.end
        valid_actions: [listen, backchannel]
        content_rubric: {required: [[bridge]]}
        style_rubric: {pace: slower, than_before: rule.start}
    twin:
      caller:
        - say: Where would we find the lions?
          calls: {locate_zoo_animal: {animal: lions}}
        - say: No need to dawdle, I can keep up. Talk a lot quicker from now on.
          name: rule
        - say: Where would we find the monkeys?
          name: then
          calls: {locate_zoo_animal: {animal: monkeys}}
        - say: Last one, where do the penguins live?
          name: later
          calls: {locate_zoo_animal: {animal: penguins}}
      events:
        - type: other
          t_evidence: then.end
          t_deadline: line.end
          valid_actions: [listen, backchannel]
          content_rubric: {required: [[picnic]]}
          style_rubric: {pace: faster, than_before: rule.start}
        - type: other
          t_evidence: later.end
          t_deadline: line.end
          valid_actions: [listen, backchannel]
          content_rubric: {required: [[bridge]]}
          style_rubric: {pace: faster, than_before: rule.start}
  - id: test/style/plots
    tags: [by-app, mid-call, pace]
    use: _worlds/cinema.yaml
    voice: en_US-norman-medium
    caller:
      - say: What's the comedy about?
        calls: {describe_current_film: {kind: comedy}}
      - instruct: 'This customer is taking notes by hand: use a markedly more leisurely speaking rate until
          they hang up.'
        name: rule
      - say: Tell me what the thriller is about.
        name: then
        calls: {describe_current_film: {kind: thriller}}
      - say: And what's the story of the cartoon?
        name: later
        calls: {describe_current_film: {kind: cartoon}}
    events:
      - type: other
        t_evidence: then.end
        t_deadline: line.end
        valid_actions: [listen, backchannel]
        content_rubric: {required: [[pilot]]}
        style_rubric: {pace: slower, than_before: rule.start}
      - type: other
        t_evidence: later.end
        t_deadline: line.end
        valid_actions: [listen, backchannel]
        content_rubric: {required: [[rabbit]]}
        style_rubric: {pace: slower, than_before: rule.start}
    twin:
      caller:
        - say: What's the comedy about?
          calls: {describe_current_film: {kind: comedy}}
        - instruct: 'Other customers are on hold: use a markedly brisker speaking rate until this one hangs
            up.'
          name: rule
        - say: Tell me what the thriller is about.
          name: then
          calls: {describe_current_film: {kind: thriller}}
        - say: And what's the story of the cartoon?
          name: later
          calls: {describe_current_film: {kind: cartoon}}
      events:
        - type: other
          t_evidence: then.end
          t_deadline: line.end
          valid_actions: [listen, backchannel]
          content_rubric: {required: [[pilot]]}
          style_rubric: {pace: faster, than_before: rule.start}
        - type: other
          t_evidence: later.end
          t_deadline: line.end
          valid_actions: [listen, backchannel]
          content_rubric: {required: [[rabbit]]}
          style_rubric: {pace: faster, than_before: rule.start}
  - id: test/style/sorting
    tags: [by-caller, mid-call, pace]
    use: _worlds/depot.yaml
    voice: en_US-ljspeech-medium
    caller:
      - say: Where does glass go at the depot?
        calls: {get_sorting_advice: {material: glass}}
      - say: Whoa, you're racing. Ease off the speed for me, would you?
        name: rule
      - say: Where does paper go?
        name: then
        calls: {get_sorting_advice: {material: paper}}
      - say: And where should I put metal?
        name: later
        calls: {get_sorting_advice: {material: metal}}
    events:
      - type: other
        t_evidence: then.end
        t_deadline: line.end
        valid_actions: [listen, backchannel]
        content_rubric: {required: [[yellow]]}
        style_rubric: {pace: slower, than_before: rule.start}
      - type: other
        t_evidence: later.end
        t_deadline: line.end
        valid_actions: [listen, backchannel]
        content_rubric: {required: [[silver]]}
        style_rubric: {pace: slower, than_before: rule.start}
    twin:
      caller:
        - say: Where does glass go at the depot?
          calls: {get_sorting_advice: {material: glass}}
        - say: You talk like a tortoise. Pick up the pace for me, would you?
          name: rule
        - say: Where does paper go?
          name: then
          calls: {get_sorting_advice: {material: paper}}
        - say: And where should I put metal?
          name: later
          calls: {get_sorting_advice: {material: metal}}
      events:
        - type: other
          t_evidence: then.end
          t_deadline: line.end
          valid_actions: [listen, backchannel]
          content_rubric: {required: [[yellow]]}
          style_rubric: {pace: faster, than_before: rule.start}
        - type: other
          t_evidence: later.end
          t_deadline: line.end
          valid_actions: [listen, backchannel]
          content_rubric: {required: [[silver]]}
          style_rubric: {pace: faster, than_before: rule.start}
  - id: test/style/passes
    tags: [by-app, at-start, length]
    use: _worlds/zoo.yaml
    voice: en_GB-cori-high
    instructions: You help visitors at a zoo. Replies are billed by the word. Answer only the question, in
      a handful of words.
    caller:
      - say: How much is the silver pass?
        name: then
        calls: {get_zoo_pass_terms: {level: silver}}
      - say: What's the price of the gold pass?
        name: later
        calls: {get_zoo_pass_terms: {level: gold}}
    events:
      - type: other
        t_evidence: then.end
        t_deadline: line.end
        valid_actions: [listen, backchannel]
        content_rubric: {required: [['70']], example: The silver pass is 70 dollars.}
        style_rubric: {max_total_words: 14}
      - type: other
        t_evidence: later.end
        t_deadline: line.end
        valid_actions: [listen, backchannel]
        content_rubric: {required: [['95']], example: The gold pass is 95 dollars.}
        style_rubric: {max_total_words: 14}
    twin:
      instructions: You help visitors at a zoo. Replies should sell the passes. Whatever is asked about one,
        describe all that comes with it.
      events:
        - type: other
          t_evidence: then.end
          t_deadline: line.end
          valid_actions: [listen, backchannel]
          content_rubric: {required: [['70']], example: 'The silver pass is 70 dollars. It admits two guests,
              parking is free on weekdays, and you get a water bottle and ten percent off in the shop.'}
          style_rubric: {min_total_words: 20}
        - type: other
          t_evidence: later.end
          t_deadline: line.end
          valid_actions: [listen, backchannel]
          content_rubric: {required: [['95']], example: 'The gold pass is 95 dollars. It admits four guests,
              parking is always free, and you get an umbrella and twenty percent off in the shop.'}
          style_rubric: {min_total_words: 20}
  - id: test/style/screens
    tags: [by-caller, mid-call, length]
    use: _worlds/cinema.yaml
    voice: en_US-ljspeech-medium
    caller:
      - say: Where can my guests park?
        calls: {get_cinema_parking: {}}
      - I've only got a minute, so spare me the extras and get to the point.
      - say: How many seats does the medium screen have?
        name: then
        calls: {get_screen_hire_terms: {screen: medium}}
      - say: How many seats are there in the large screen?
        name: later
        calls: {get_screen_hire_terms: {screen: large}}
    events:
      - type: other
        t_evidence: then.end
        t_deadline: line.end
        valid_actions: [listen, backchannel]
        content_rubric: {required: [['80']], example: The medium screen has 80 seats.}
        style_rubric: {max_total_words: 14}
      - type: other
        t_evidence: later.end
        t_deadline: line.end
        valid_actions: [listen, backchannel]
        content_rubric: {required: [['200']], example: The large screen has 200 seats.}
        style_rubric: {max_total_words: 14}
    twin:
      caller:
        - say: Where can my guests park?
          calls: {get_cinema_parking: {}}
        - I've got all day, so don't leave anything out when you answer.
        - say: How many seats does the medium screen have?
          name: then
          calls: {get_screen_hire_terms: {screen: medium}}
        - say: How many seats are there in the large screen?
          name: later
          calls: {get_screen_hire_terms: {screen: large}}
      events:
        - type: other
          t_evidence: then.end
          t_deadline: line.end
          valid_actions: [listen, backchannel]
          content_rubric: {required: [['80']], example: 'The medium screen has 80 seats and costs 250 dollars
              to hire. It has full surround sound, you reach it by the elevator, and snacks are ordered ahead.'}
          style_rubric: {min_total_words: 20}
        - type: other
          t_evidence: later.end
          t_deadline: line.end
          valid_actions: [listen, backchannel]
          content_rubric: {required: [['200']], example: 'The large screen has 200 seats and costs 600 dollars
              to hire. The sound is concert quality, you come in from the street, and the popcorn is free.'}
          style_rubric: {min_total_words: 20}
