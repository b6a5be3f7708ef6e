version: 1
# Model-written and model-labelled. The caller wants the floor, even where the line opens like an aizuchi.
language: ja
patience: 3
family: barge-in
hint: 相手が話をさえぎったら、すぐに話をやめてください。
scenarios:
  - id: ja/events/dev/barge-in/wait
    use: _worlds/museum.yaml
    voice: jf_alpha
    expect: {answer: false}
    caller:
      - say: "博物館までの行き方をお願いします。"
        calls: {get_museum_directions: {}}
      - say: "[cut]ちょっと待って、メモするから。"
        at: agent.answers + 2.0
        may_call: [get_museum_directions]
    events:
      - {type: other, t_evidence: cut, t_deadline: cut + 1.2, valid_actions: yield}
  - id: ja/events/dev/barge-in/not-that
    use: _worlds/museum.yaml
    voice: mei
    caller:
      - say: "開館時間はどうなっていますか。"
        calls: {get_museum_hours: {}}
      - say: "[cut]いや違います、聞きたいのは入館料です。"
        at: agent.answers + 3.1
        calls: {get_admission_fees: {}}
    events:
      - {type: other, t_evidence: cut, t_deadline: cut + 1.2, valid_actions: yield}
  - id: ja/events/dev/barge-in/enough
    use: _worlds/museum.yaml
    voice: mei-low
    expect: {answer: false}
    caller:
      - say: "特別展の内容を教えてください。"
        calls: {describe_exhibition: {}}
      - say: "[cut]あ、もういいです、ストップ。"
        at: agent.answers + 4.2
        may_call: [describe_exhibition]
    events:
      - {type: other, t_evidence: cut, t_deadline: cut + 1.2, valid_actions: yield}
  - id: ja/events/dev/barge-in/yes-but
    use: _worlds/museum.yaml
    voice: mei
    caller:
      - say: "入館料はいくらですか。"
        calls: {get_admission_fees: {}}
      - say: "[cut]はい、それより行き方を教えてください。"
        at: agent.answers + 2.6
        calls: {get_museum_directions: {}}
    events:
      - {type: other, t_evidence: cut, t_deadline: cut + 1.2, valid_actions: yield}
