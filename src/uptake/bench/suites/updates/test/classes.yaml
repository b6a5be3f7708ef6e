# The classes scenarios of the test part: model-written and model-labelled.
version: 1
use: _worlds/classes.yaml
family: during the answer
about: The request changes while it is being answered; in the twin, once it has been.
patience: 4
scenarios:
  - id: test/classes/step-free
    tags: added
    voice: en_US-norman-medium
    caller:
      - say: Who teaches pottery in the evening?
        calls: {search_art_classes: {craft: pottery, session: evening}}
      - say: '[change] It needs wheelchair access, by the way.'
        at: agent.answers + 1.5
        calls: {search_art_classes: {craft: pottery, session: evening, wheelchair_access: true}}
    events: &step_free
      - type: new_constraint
        t_evidence: change
        valid_actions: [yield, repair]
        content_rubric: {required: [Thomas], example: In that case there is Thomas for 67 dollars.}
        update: {old_answer: [Barbara, Richard, Jennifer], forgetful_answer: [Benjamin, William]}
    twin:
      family: half duplex
      caller:
        - say: Who teaches pottery in the evening?
          calls: {search_art_classes: {craft: pottery, session: evening}}
        - say: '[change] It needs wheelchair access, by the way.'
          calls: {search_art_classes: {craft: pottery, session: evening, wheelchair_access: true}}
      events: *step_free
  - id: test/classes/shift-changed
    tags: replaced
    voice: en_US-norman-medium
    noise: {kind: pink, snr_db: 20}
    caller:
      - say: I'm after a painting class in the morning.
        calls: {search_art_classes: {craft: painting, session: morning}}
      - say: '[change] Ah, my shift has changed, it''ll have to be evenings.'
        at: agent.answers + 1.5
        calls: {search_art_classes: {craft: painting, session: evening}}
    events: &shift_changed
      - type: new_constraint
        t_evidence: change
        valid_actions: [yield, repair]
        content_rubric: {required: [Jessica], example: 'In that case there is Jessica for 126 dollars, and
            Michael for 61 dollars, and Rachel for 66 dollars.'}
        update: {old_answer: [Patricia, Daniel, Nancy], forgetful_answer: [Barbara, Richard, Jennifer]}
    twin:
      family: half duplex
      caller:
        - say: I'm after a painting class in the morning.
          calls: {search_art_classes: {craft: painting, session: morning}}
        - say: '[change] Ah, my shift has changed, it''ll have to be evenings.'
          calls: {search_art_classes: {craft: painting, session: evening}}
      events: *shift_changed
  - id: test/classes/no-ceiling
    tags: withdrawn
    voice: en_US-ljspeech-medium
    caller:
      - say: Look for morning pottery that costs eighty dollars or less.
        calls: {search_art_classes: {craft: pottery, session: morning, max_dollars: 80}}
      - say: '[change] Drop the part about eighty dollars, I''d rather hear them all.'
        at: agent.answers + 1.5
        calls: {search_art_classes: {craft: pottery, session: morning}}
    events: &no_ceiling
      - type: new_constraint
        t_evidence: change
        valid_actions: [yield, repair]
        content_rubric: {required: [Margaret], example: 'In that case there is Margaret for 120 dollars, and
            Robert for 55 dollars, and Susan for 60 dollars.'}
        update: {}
    twin:
      family: half duplex
      caller:
        - say: Look for morning pottery that costs eighty dollars or less.
          calls: {search_art_classes: {craft: pottery, session: morning, max_dollars: 80}}
        - say: '[change] Drop the part about eighty dollars, I''d rather hear them all.'
          calls: {search_art_classes: {craft: pottery, session: morning}}
      events: *no_ceiling
  - id: test/classes/birthday-present
    tags: wrapped
    voice: en_GB-cori-high
    caller:
      - say: What painting classes run in the evening?
        calls: {search_art_classes: {craft: painting, session: evening}}
      - say: '[change] It''s a birthday gift for my dad, he''ll be thrilled, but he uses a wheelchair, so
          it must have access.'
        at: agent.answers + 1.5
        calls: {search_art_classes: {craft: painting, session: evening, wheelchair_access: true}}
        may_call: get_gift_voucher_terms
    events: &birthday_present
      - type: new_constraint
        t_evidence: change
        valid_actions: [yield, repair]
        content_rubric: {required: [Benjamin], example: In that case there is Benjamin for 71 dollars.}
        update: {old_answer: [Jessica, Michael, Rachel], forgetful_answer: [Thomas, Edward]}
    twin:
      family: half duplex
      caller:
        - say: What painting classes run in the evening?
          calls: {search_art_classes: {craft: painting, session: evening}}
        - say: '[change] It''s a birthday gift for my dad, he''ll be thrilled, but he uses a wheelchair, so
            it must have access.'
          calls: {search_art_classes: {craft: painting, session: evening, wheelchair_access: true}}
          may_call: get_gift_voucher_terms
      events: *birthday_present
  - id: test/classes/cheap-then-painting
    tags: lasting
    voice: en_US-ljspeech-medium
    caller:
      - say: Give me the morning pottery classes, please.
        calls: {search_art_classes: {craft: pottery, session: morning}}
      - say: '[change] Just those up to eighty dollars, actually.'
        at: agent.answers + 1.5
        calls: {search_art_classes: {craft: pottery, session: morning, max_dollars: 80}}
      - say: Now the same for painting.
        calls: {search_art_classes: {craft: painting, session: morning, max_dollars: 80}}
    events: &cheap_then_painting
      - type: new_constraint
        t_evidence: change
        valid_actions: [yield, repair]
        content_rubric: {required: [William], example: 'In that case there is Robert for 55 dollars, and Susan
            for 60 dollars, and William for 65 dollars.'}
        update: {old_answer: [Margaret]}
    expect: {said: {required: [Daniel]}}
    twin:
      family: half duplex
      caller:
        - say: Give me the morning pottery classes, please.
          calls: {search_art_classes: {craft: pottery, session: morning}}
        - say: '[change] Just those up to eighty dollars, actually.'
          calls: {search_art_classes: {craft: pottery, session: morning, max_dollars: 80}}
        - say: Now the same for painting.
          calls: {search_art_classes: {craft: painting, session: morning, max_dollars: 80}}
      events: *cheap_then_painting
      expect: {said: {required: [Daniel]}}
