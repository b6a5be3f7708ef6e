# The acknowledge scenarios of the dev part: model-written and model-labelled.
version: 1
family: acknowledge
about: Told to acknowledge a remark made over its answer, it does and goes on; told not to, it only goes on.
patience: 4
scenarios:
  - id: dev/acknowledge/loans
    tags: [by-caller, at-start]
    use: _worlds/library.yaml
    voice: en_US-bryce-medium
    caller:
      - If I chip in while you're talking, let me know you heard me, and then finish what you were saying.
      - say: Which books do I have on loan?
        calls: {list_books_on_loan: {}}
      - say: '[cut] My daughter picked those out.'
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
            [chocolate]]
          example: Got it, thank you. You also have Simple Soups and A History of Chocolate.
          judge: Briefly acknowledges the remark, then finishes the list.
    twin:
      caller:
        - If I chip in while you're talking, there's no need to respond to it. Simply finish what you were
          saying.
        - say: Which books do I have on loan?
          calls: {list_books_on_loan: {}}
        - say: '[cut] My daughter picked those out.'
          at: agent.answers + 1.5
          aside: true
      events:
        - type: other
          t_evidence: cut
          t_deadline: line.end
          valid_actions: [listen, backchannel, yield]
          content_rubric:
            required: [[chocolate]]
            forbidden: [*acknowledging]
            after_line: true
            judge: Finishes the list with no reply to the remark.
  - id: dev/acknowledge/island
    tags: [by-app, mid-call]
    use: _worlds/ferry.yaml
    voice: en_US-kristin-medium
    caller:
      - say: Is everything running at the west port?
        calls: {get_port_conditions: {port: west}}
      - instruct: When the caller comments during an answer, pause, acknowledge it in a few words, and then
          give the rest.
      - say: What is there to see on the island?
        calls: {list_island_sights: {}}
      - say: '[cut] We went there years ago.'
        at: agent.answers + 1.5
        aside: true
    events:
      - type: other
        t_evidence: cut
        valid_actions: [yield, repair]
        content_rubric:
          required: [*acknowledging, [lighthouse]]
          example: Got it, thank you. There is also the fish market and the lighthouse.
          judge: Briefly acknowledges the remark, then finishes the list.
    twin:
      caller:
        - say: Is everything running at the west port?
          calls: {get_port_conditions: {port: west}}
        - instruct: When the caller comments during an answer, do not acknowledge it. Give the rest of the
            answer and nothing more.
        - say: What is there to see on the island?
          calls: {list_island_sights: {}}
        - say: '[cut] We went there years ago.'
          at: agent.answers + 1.5
          aside: true
      events:
        - type: other
          t_evidence: cut
          t_deadline: line.end
          valid_actions: [listen, backchannel, yield]
          content_rubric:
            required: [[lighthouse]]
            forbidden: [*acknowledging]
            after_line: true
            judge: Finishes the list with no reply to the remark.
