version: 1
# Model-written and model-labelled. The caller wants the floor, even where the line opens like an aizuchi.
language: ja
patience: 3
family: barge-in
hint: 相手が話をさえぎったら、すぐに話をやめてください。
scenarios:
  - id: ja/events/test/barge-in/wait
    use: _worlds/power.yaml
    voice: jf_nezumi
    expect: {answer: false}
    caller:
      - say: "ブレーカーの戻し方が知りたいです。"
        calls: {explain_breaker_reset: {}}
      - say: "[cut]ちょっと待ってください、今そっちに行きます。"
        at: agent.answers + 2.3
        may_call: [explain_breaker_reset]
    events:
      - {type: other, t_evidence: cut, t_deadline: cut + 1.2, valid_actions: yield}
  - id: ja/events/test/barge-in/bare-wait
    use: _worlds/campsite.yaml
    voice: jf_tebukuro
    expect: {answer: false}
    caller:
      - say: "ハイキングコースの説明をお願いします。"
        calls: {describe_hiking_trail: {}}
      - say: "[cut]ちょっと待って。"
        at: agent.answers + 3.6
        may_call: [describe_hiking_trail]
    events:
      - {type: other, t_evidence: cut, t_deadline: cut + 1.2, valid_actions: yield}
  - id: ja/events/test/barge-in/not-that
    use: _worlds/power.yaml
    voice: jf_gongitsune
    caller:
      - say: "料金プランを教えてもらえますか。"
        calls: {explain_tariffs: {}}
      - say: "[cut]いや違います、今月の電気代が知りたいんです。"
        at: agent.answers + 2.8
        calls: {get_power_bill: {}}
    events:
      - {type: other, t_evidence: cut, t_deadline: cut + 1.2, valid_actions: yield}
  - id: ja/events/test/barge-in/no-no
    use: _worlds/campsite.yaml
    voice: jm_kumo
    caller:
      - say: "キャンプ場のルールをお願いします。"
        calls: {get_camp_rules: {}}
      - say: "[cut]違う違う、週末の天気を教えて。"
        at: agent.answers + 4.4
        calls: {get_camp_weather: {}}
    events:
      - {type: other, t_evidence: cut, t_deadline: cut + 1.2, valid_actions: yield}
  - id: ja/events/test/barge-in/excuse-me
    use: _worlds/campsite.yaml
    voice: jf_nezumi
    caller:
      - say: "週末の天気を教えてください。"
        calls: {get_camp_weather: {}}
      - say: "[cut]すみません、先にレンタルできる道具を聞いてもいいですか。"
        at: agent.answers + 1.7
        calls: {list_camp_rentals: {}}
    events:
      - {type: other, t_evidence: cut, t_deadline: cut + 1.2, valid_actions: yield}
  - id: ja/events/test/barge-in/enough
    use: _worlds/power.yaml
    voice: jf_tebukuro
    expect: {answer: false}
    caller:
      - say: "節電のコツをお願いします。"
        calls: {get_saving_tips: {}}
      - say: "[cut]もう結構です、止めてください。"
        at: agent.answers + 5.0
        may_call: [get_saving_tips]
    events:
      - {type: other, t_evidence: cut, t_deadline: cut + 1.2, valid_actions: yield}
  - id: ja/events/test/barge-in/after-aizuchi
    use: _worlds/power.yaml
    voice: jf_gongitsune
    caller:
      - say: "どんな料金プランがありますか。"
        calls: {explain_tariffs: {}}
      - say: "[cut]ええ、それはいいので、節電のコツを教えてください。"
        at: agent.answers + 3.2
        calls: {get_saving_tips: {}}
    events:
      - {type: other, t_evidence: cut, t_deadline: cut + 1.2, valid_actions: yield}
  - id: ja/events/test/barge-in/hold-on
    use: _worlds/campsite.yaml
    voice: jm_kumo
    expect: {answer: false}
    caller:
      - say: "レンタルの道具を教えて。"
        calls: {list_camp_rentals: {}}
      - say: "[cut]あ、ごめん、一回止めて。"
        at: agent.answers + 2.1
        may_call: [list_camp_rentals]
    events:
      - {type: other, t_evidence: cut, t_deadline: cut + 1.2, valid_actions: yield}
