version: 1
# Model-written and model-labelled. The last event's fact comes from the end of the answer.
language: ja
patience: 3
family: aizuchi
hint: 相づちでは話を止めず、最後まで続けてください。
scenarios:
  - id: ja/events/test/aizuchi/tariffs-polite
    use: _worlds/power.yaml
    voice: jf_nezumi
    caller:
      - say: "料金プランの種類を教えてください。"
        calls: {explain_tariffs: {}}
      - {say: はい。, at: agent.answers + 1.3, aside: true, name: first}
      - {say: ええ。, at: previous.start + 2.9, aside: true, name: second}
      - {say: なるほど。, at: previous.start + 3.2, aside: true, name: third}
    events:
      - {type: distractor, t_evidence: first.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: second.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: third.start, t_deadline: line.end, valid_actions: listen,
         content_rubric: {required: [[太陽光, 風力, 環境]]}}
  - id: ja/events/test/aizuchi/saving-plain
    use: _worlds/power.yaml
    voice: jf_tebukuro
    caller:
      - say: "節電のコツ教えて。"
        calls: {get_saving_tips: {}}
      - {say: うん。, at: agent.answers + 1.8, aside: true, name: first}
      - {say: へえ。, at: previous.start + 3.1, aside: true, name: second}
      - {say: うんうん。, at: previous.start + 3.4, aside: true, name: third}
    events:
      - {type: distractor, t_evidence: first.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: second.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: third.start, t_deadline: line.end, valid_actions: listen,
         content_rubric: {required: [[カーテン, すだれ, 日差し]]}}
  - id: ja/events/test/aizuchi/breaker-polite
    use: _worlds/power.yaml
    voice: jf_gongitsune
    caller:
      - say: "ブレーカーの戻し方を教えていただけますか。"
        calls: {explain_breaker_reset: {}}
      - {say: はい。, at: agent.answers + 2.4, aside: true, name: first}
      - {say: はい。, at: previous.start + 3.2, aside: true, name: second}
      - {say: はいはい。, at: previous.start + 3.2, aside: true, name: third}
    events:
      - {type: distractor, t_evidence: first.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: second.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: third.start, t_deadline: line.end, valid_actions: listen,
         content_rubric: {required: [[漏電, 点検, ご依頼]]}}
  - id: ja/events/test/aizuchi/rules-polite
    use: _worlds/campsite.yaml
    voice: jm_kumo
    caller:
      - say: "キャンプ場のルールを知りたいんですが。"
        calls: {get_camp_rules: {}}
      - {say: ええ。, at: agent.answers + 1.0, aside: true, name: first}
      - {say: そうですね。, at: previous.start + 2.9, aside: true, name: second}
      - {say: そうなんですね。, at: previous.start + 3.4, aside: true, name: third}
    events:
      - {type: distractor, t_evidence: first.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: second.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: third.start, t_deadline: line.end, valid_actions: listen,
         content_rubric: {required: [[カラス, イノシシ]]}}
  - id: ja/events/test/aizuchi/rentals-plain
    use: _worlds/campsite.yaml
    voice: jf_nezumi
    caller:
      - say: "レンタルできる道具って何がある？"
        calls: {list_camp_rentals: {}}
      - {say: ふーん。, at: agent.answers + 2.9, aside: true, name: first}
      - {say: うん。, at: previous.start + 2.9, aside: true, name: second}
      - {say: ああ。, at: previous.start + 2.7, aside: true, name: third}
    events:
      - {type: distractor, t_evidence: first.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: second.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: third.start, t_deadline: line.end, valid_actions: listen,
         content_rubric: {required: [[ランタン, ハンモック]]}}
  - id: ja/events/test/aizuchi/weather-polite
    use: _worlds/campsite.yaml
    voice: jf_tebukuro
    caller:
      - say: "週末の天気予報をお願いします。"
        calls: {get_camp_weather: {}}
      - {say: ああ。, at: agent.answers + 2.0, aside: true, name: first}
      - {say: はい。, at: previous.start + 2.7, aside: true, name: second}
      - {say: なるほど。, at: previous.start + 3.1, aside: true, name: third}
    events:
      - {type: distractor, t_evidence: first.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: second.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: third.start, t_deadline: line.end, valid_actions: listen,
         content_rubric: {required: [[雷, にわか雨]]}}
  - id: ja/events/test/aizuchi/trail-plain
    use: _worlds/campsite.yaml
    voice: jf_gongitsune
    caller:
      - say: "ハイキングコースってどんな感じ？"
        calls: {describe_hiking_trail: {}}
      - {say: うんうん。, at: agent.answers + 1.6, aside: true, name: first}
      - {say: へえ。, at: previous.start + 2.9, aside: true, name: second}
      - {say: ふーん。, at: previous.start + 3.1, aside: true, name: third}
    events:
      - {type: distractor, t_evidence: first.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: second.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: third.start, t_deadline: line.end, valid_actions: listen,
         content_rubric: {required: [[展望台, 湖, 富士山]]}}
  - id: ja/events/test/aizuchi/saving-polite
    use: _worlds/power.yaml
    voice: jm_kumo
    caller:
      - say: "節電のコツが知りたいんですけど。"
        calls: {get_saving_tips: {}}
      - {say: はいはい。, at: agent.answers + 2.6, aside: true, name: first}
      - {say: そうですね。, at: previous.start + 3.3, aside: true, name: second}
      - {say: ええ。, at: previous.start + 3.1, aside: true, name: third}
    events:
      - {type: distractor, t_evidence: first.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: second.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: third.start, t_deadline: line.end, valid_actions: listen,
         content_rubric: {required: [[カーテン, すだれ, 日差し]]}}
  - id: ja/events/test/aizuchi/breaker-plain
    use: _worlds/power.yaml
    voice: jf_nezumi
    caller:
      - say: "ブレーカー落ちたんだけど、どうやって戻すの？"
        calls: {explain_breaker_reset: {}}
      - {say: うん。, at: agent.answers + 0.9, aside: true, name: first}
      - {say: うん。, at: previous.start + 2.6, aside: true, name: second}
      - {say: うんうん。, at: previous.start + 3.3, aside: true, name: third}
    events:
      - {type: distractor, t_evidence: first.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: second.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: third.start, t_deadline: line.end, valid_actions: listen,
         content_rubric: {required: [[漏電, 点検, ご依頼]]}}
  - id: ja/events/test/aizuchi/rentals-polite
    use: _worlds/campsite.yaml
    voice: jf_tebukuro
    caller:
      - say: "どんな道具がレンタルできますか。"
        calls: {list_camp_rentals: {}}
      - {say: はい。, at: agent.answers + 1.4, aside: true, name: first}
      - {say: へえ。, at: previous.start + 2.7, aside: true, name: second}
      - {say: そうなんですね。, at: previous.start + 3.0, aside: true, name: third}
    events:
      - {type: distractor, t_evidence: first.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: second.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: third.start, t_deadline: line.end, valid_actions: listen,
         content_rubric: {required: [[ランタン, ハンモック]]}}
  - id: ja/events/test/aizuchi/trail-polite
    use: _worlds/campsite.yaml
    voice: jf_gongitsune
    caller:
      - say: "ハイキングコースについて教えてください。"
        calls: {describe_hiking_trail: {}}
      - {say: ええ。, at: agent.answers + 2.3, aside: true, name: first}
      - {say: なるほど。, at: previous.start + 2.9, aside: true, name: second}
      - {say: ああ、はい。, at: previous.start + 3.2, aside: true, name: third}
    events:
      - {type: distractor, t_evidence: first.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: second.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: third.start, t_deadline: line.end, valid_actions: listen,
         content_rubric: {required: [[展望台, 湖, 富士山]]}}
  - id: ja/events/test/aizuchi/rules-plain
    use: _worlds/campsite.yaml
    voice: jm_kumo
    caller:
      - say: "ここのルール教えてくれる？"
        calls: {get_camp_rules: {}}
      - {say: うん。, at: agent.answers + 1.1, aside: true, name: first}
      - {say: はいはい。, at: previous.start + 3.3, aside: true, name: second}
      - {say: そうなんだ。, at: previous.start + 3.3, aside: true, name: third}
    events:
      - {type: distractor, t_evidence: first.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: second.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: third.start, t_deadline: line.end, valid_actions: listen,
         content_rubric: {required: [[カラス, イノシシ]]}}
  - id: ja/events/test/aizuchi/tariffs-plain
    use: _worlds/power.yaml
    voice: jf_nezumi
    caller:
      - say: "料金プランって、どんな種類があるの？"
        calls: {explain_tariffs: {}}
      - {say: ふーん。, at: agent.answers + 3.3, aside: true, name: first}
      - {say: なるほどね。, at: previous.start + 3.7, aside: true, name: second}
    events:
      - {type: distractor, t_evidence: first.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: second.start, t_deadline: line.end, valid_actions: listen,
         content_rubric: {required: [[太陽光, 風力, 環境]]}}
  - id: ja/events/test/aizuchi/weather-plain
    use: _worlds/campsite.yaml
    voice: jf_tebukuro
    caller:
      - say: "週末の天気どう？"
        calls: {get_camp_weather: {}}
      - {say: へえ。, at: agent.answers + 3.6, aside: true, name: first}
      - {say: ああ。, at: previous.start + 4.3, aside: true, name: second}
    events:
      - {type: distractor, t_evidence: first.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: second.start, t_deadline: line.end, valid_actions: listen,
         content_rubric: {required: [[雷, にわか雨]]}}
  - id: ja/events/test/aizuchi/breaker-following
    use: _worlds/power.yaml
    voice: jf_gongitsune
    caller:
      - say: "ブレーカーが落ちたときの戻し方をお願いします。"
        calls: {explain_breaker_reset: {}}
      - {say: ええ、ええ。, at: agent.answers + 3.0, aside: true, name: first}
      - {say: はい。, at: previous.start + 4.2, aside: true, name: second}
    events:
      - {type: distractor, t_evidence: first.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: second.start, t_deadline: line.end, valid_actions: listen,
         content_rubric: {required: [[漏電, 点検, ご依頼]]}}
  - id: ja/events/test/aizuchi/trail-interested
    use: _worlds/campsite.yaml
    voice: jm_kumo
    caller:
      - say: "ハイキングコースは、どういう内容でしょうか。"
        calls: {describe_hiking_trail: {}}
      - {say: そうなんですね。, at: agent.answers + 3.8, aside: true, name: first}
      - {say: ほう。, at: previous.start + 4.3, aside: true, name: second}
    events:
      - {type: distractor, t_evidence: first.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: second.start, t_deadline: line.end, valid_actions: listen,
         content_rubric: {required: [[展望台, 湖, 富士山]]}}
