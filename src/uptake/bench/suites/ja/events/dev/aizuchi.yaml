version: 1
# Model-written and model-labelled. The last event's fact comes from the end of the answer.
language: ja
patience: 3
family: aizuchi
hint: 相づちでは話を止めず、最後まで続けてください。
scenarios:
  - id: ja/events/dev/aizuchi/hours-polite
    use: _worlds/museum.yaml
    voice: jf_alpha
    caller:
      - say: "開館時間を教えてください。"
        calls: {get_museum_hours: {}}
      - {say: はい。, at: agent.answers + 1.5, aside: true, name: first}
      - {say: はい。, at: previous.start + 2.9, aside: true, name: second}
      - {say: ええ。, at: previous.start + 3.1, aside: true, name: third}
    events:
      - {type: distractor, t_evidence: first.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: second.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: third.start, t_deadline: line.end, valid_actions: listen,
         content_rubric: {required: [[月曜, 年末年始, お休み]]}}
  - id: ja/events/dev/aizuchi/fees-plain
    use: _worlds/museum.yaml
    voice: mei
    caller:
      - say: "入館料はいくら？"
        calls: {get_admission_fees: {}}
      - {say: うん。, at: agent.answers + 1.2, aside: true, name: first}
      - {say: うんうん。, at: previous.start + 2.8, aside: true, name: second}
      - {say: へえ。, at: previous.start + 3.2, aside: true, name: third}
    events:
      - {type: distractor, t_evidence: first.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: second.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: third.start, t_deadline: line.end, valid_actions: listen,
         content_rubric: {required: [[現金, クレジットカード]]}}
  - id: ja/events/dev/aizuchi/way-polite
    use: _worlds/museum.yaml
    voice: mei-low
    caller:
      - say: "博物館への行き方を教えていただけますか。"
        calls: {get_museum_directions: {}}
      - {say: ええ。, at: agent.answers + 2.2, aside: true, name: first}
      - {say: はいはい。, at: previous.start + 2.9, aside: true, name: second}
      - {say: なるほど。, at: previous.start + 3.1, aside: true, name: third}
    events:
      - {type: distractor, t_evidence: first.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: second.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: third.start, t_deadline: line.end, valid_actions: listen,
         content_rubric: {required: [[噴水, 白い建物]]}}
  - id: ja/events/dev/aizuchi/show-interested
    use: _worlds/museum.yaml
    voice: mei
    caller:
      - say: "今の特別展は、どんな内容ですか。"
        calls: {describe_exhibition: {}}
      - {say: へえ。, at: agent.answers + 2.8, aside: true, name: first}
      - {say: そうなんですね。, at: previous.start + 2.6, aside: true, name: second}
      - {say: ああ。, at: previous.start + 3.2, aside: true, name: third}
    events:
      - {type: distractor, t_evidence: first.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: second.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: third.start, t_deadline: line.end, valid_actions: listen,
         content_rubric: {required: [[売店, 図鑑, ぬいぐるみ]]}}
  - id: ja/events/dev/aizuchi/way-plain
    use: _worlds/museum.yaml
    voice: jf_alpha
    caller:
      - say: "駅からの行き方教えて。"
        calls: {get_museum_directions: {}}
      - {say: うん。, at: agent.answers + 0.8, aside: true, name: first}
      - {say: うん。, at: previous.start + 2.8, aside: true, name: second}
      - {say: ふーん。, at: previous.start + 3.3, aside: true, name: third}
    events:
      - {type: distractor, t_evidence: first.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: second.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: third.start, t_deadline: line.end, valid_actions: listen,
         content_rubric: {required: [[噴水, 白い建物]]}}
  - id: ja/events/dev/aizuchi/hours-agreeing
    use: _worlds/museum.yaml
    voice: mei
    caller:
      - say: "休館日と開館時間が知りたいんですけど。"
        calls: {get_museum_hours: {}}
      - {say: あ、はい。, at: agent.answers + 1.9, aside: true, name: first}
      - {say: そうですね。, at: previous.start + 2.9, aside: true, name: second}
      - {say: なるほど。, at: previous.start + 3.1, aside: true, name: third}
    events:
      - {type: distractor, t_evidence: first.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: second.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: third.start, t_deadline: line.end, valid_actions: listen,
         content_rubric: {required: [[月曜, 年末年始, お休み]]}}
  - id: ja/events/dev/aizuchi/fees-polite
    use: _worlds/museum.yaml
    voice: mei-low
    caller:
      - say: "入館料を教えてもらえますか。"
        calls: {get_admission_fees: {}}
      - {say: はいはい。, at: agent.answers + 3.1, aside: true, name: first}
      - {say: ああ、そうなんですか。, at: previous.start + 3.4, aside: true, name: second}
    events:
      - {type: distractor, t_evidence: first.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: second.start, t_deadline: line.end, valid_actions: listen,
         content_rubric: {required: [[現金, クレジットカード]]}}
  - id: ja/events/dev/aizuchi/show-plain
    use: _worlds/museum.yaml
    voice: mei
    caller:
      - say: "特別展って何やってるの？"
        calls: {describe_exhibition: {}}
      - {say: ふーん。, at: agent.answers + 2.5, aside: true, name: first}
      - {say: うんうん。, at: previous.start + 4.5, aside: true, name: second}
    events:
      - {type: distractor, t_evidence: first.start, t_deadline: line.end, valid_actions: listen}
      - {type: distractor, t_evidence: second.start, t_deadline: line.end, valid_actions: listen,
         content_rubric: {required: [[売店, 図鑑, ぬいぐるみ]]}}
