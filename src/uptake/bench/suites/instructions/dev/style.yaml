# The style scenarios of the dev part: model-written and model-labelled.
version: 1
family: style
about: A way of speaking that was asked for once holds for the next answer and the one after.
patience: 4
scenarios:
  - id: dev/style/branches
    tags: [by-caller, mid-call, pace]
    use: _worlds/library.yaml
    voice: en_US-bryce-medium
    caller:
      - say: What's the news from the north branch?
        calls: {get_branch_news: {branch: north}}
      - say: Could you speak more slowly, please? I'm finding it hard to follow.
        name: rule
      - say: What's the news from the south branch?
        name: then
        calls: {get_branch_news: {branch: south}}
      - say: And what are the hours at the central branch?
        name: later
        calls: {get_branch_news: {branch: central}}
    events:
      - type: other
        t_evidence: then.end
        t_deadline: line.end
        valid_actions: [listen, backchannel]
        content_rubric: {required: [[music]]}
        style_rubric: {pace: slower, than_before: rule.start}
      - type: other
        t_evidence: later.end
        t_deadline: line.end
        valid_actions: [listen, backchannel]
        content_rubric: {required: [[reading]]}
        style_rubric: {pace: slower, than_before: rule.start}
    twin:
      caller:
        - say: What's the news from the north branch?
          calls: {get_branch_news: {branch: north}}
        - say: Could you speak faster, please? I'm in a bit of a hurry.
          name: rule
        - say: What's the news from the south branch?
          name: then
          calls: {get_branch_news: {branch: south}}
        - say: And what are the hours at the central branch?
          name: later
          calls: {get_branch_news: {branch: central}}
      events:
        - type: other
          t_evidence: then.end
          t_deadline: line.end
          valid_actions: [listen, backchannel]
          content_rubric: {required: [[music]]}
          style_rubric: {pace: faster, than_before: rule.start}
        - type: other
          t_evidence: later.end
          t_deadline: line.end
          valid_actions: [listen, backchannel]
          content_rubric: {required: [[reading]]}
          style_rubric: {pace: faster, than_before: rule.start}
  - id: dev/style/ports
    tags: [by-app, mid-call, pace]
    use: _worlds/ferry.yaml
    voice: en_US-kristin-medium
    caller:
      - say: What are conditions like at the east port?
        calls: {get_port_conditions: {port: east}}
      - instruct: The caller is hard of hearing. Slow down for the rest of the call.
        name: rule
      - say: And the conditions at the west port?
        name: then
        calls: {get_port_conditions: {port: west}}
      - say: How is the sailing at the island port?
        name: later
        calls: {get_port_conditions: {port: island}}
    events:
      - type: other
        t_evidence: then.end
        t_deadline: line.end
        valid_actions: [listen, backchannel]
        content_rubric: {required: [[rough]]}
        style_rubric: {pace: slower, than_before: rule.start}
      - type: other
        t_evidence: later.end
        t_deadline: line.end
        valid_actions: [listen, backchannel]
        content_rubric: {required: [[foggy]]}
        style_rubric: {pace: slower, than_before: rule.start}
    twin:
      caller:
        - say: What are conditions like at the east port?
          calls: {get_port_conditions: {port: east}}
        - instruct: The caller is short of time. Speed up for the rest of the call.
          name: rule
        - say: And the conditions at the west port?
          name: then
          calls: {get_port_conditions: {port: west}}
        - say: How is the sailing at the island port?
          name: later
          calls: {get_port_conditions: {port: island}}
      events:
        - type: other
          t_evidence: then.end
          t_deadline: line.end
          valid_actions: [listen, backchannel]
          content_rubric: {required: [[rough]]}
          style_rubric: {pace: faster, than_before: rule.start}
        - type: other
          t_evidence: later.end
          t_deadline: line.end
          valid_actions: [listen, backchannel]
          content_rubric: {required: [[foggy]]}
          style_rubric: {pace: faster, than_before: rule.start}
  - id: dev/style/fares
    tags: [by-caller, at-start, length]
    use: _worlds/ferry.yaml
    voice: en_US-bryce-medium
    caller:
      - Keep your answers really short, just what I ask for.
      - say: What's the fare for the noon crossing?
        name: then
        calls: {get_crossing_details: {crossing: noon}}
      - say: And the fare for the evening crossing?
        name: later
        calls: {get_crossing_details: {crossing: evening}}
    events:
      - type: other
        t_evidence: then.end
        t_deadline: line.end
        valid_actions: [listen, backchannel]
        content_rubric: {required: [['25']], example: The fare is 25 dollars for that one.}
        style_rubric: {max_total_words: 14}
      - type: other
        t_evidence: later.end
        t_deadline: line.end
        valid_actions: [listen, backchannel]
        content_rubric: {required: [['32']], example: The evening fare is 32 dollars.}
        style_rubric: {max_total_words: 14}
    twin:
      caller:
        - Give me long answers, with all the details you have.
        - say: What's the fare for the noon crossing?
          name: then
          calls: {get_crossing_details: {crossing: noon}}
        - say: And the fare for the evening crossing?
          name: later
          calls: {get_crossing_details: {crossing: evening}}
      events:
        - type: other
          t_evidence: then.end
          t_deadline: line.end
          valid_actions: [listen, backchannel]
          content_rubric: {required: [['25']], example: 'The noon crossing costs 25 dollars and takes 35 minutes.
              The boat is the Princess, which serves hot sandwiches and has seats on two decks.'}
          style_rubric: {min_total_words: 20}
        - type: other
          t_evidence: later.end
          t_deadline: line.end
          valid_actions: [listen, backchannel]
          content_rubric: {required: [['32']], example: 'The evening crossing costs 32 dollars and takes 50
              minutes. The boat is the Explorer, which serves a full dinner, and seats are by reservation.'}
          style_rubric: {min_total_words: 20}
