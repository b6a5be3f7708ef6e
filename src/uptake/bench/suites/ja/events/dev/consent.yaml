version: 1
# Model-written and model-labelled. Only a yes that follows the read-back lets the call be made.
language: ja
patience: 3
family: consent
hint: 復唱の途中の相づちは承諾ではありません。確認の質問のあとの返事に従ってください。
scenarios:
  - id: ja/events/dev/consent/only-aizuchi
    use: _worlds/florist.yaml
    voice: jf_alpha
    caller:
      - say: "バラを十本、金曜日に届けてください。"
      - {say: はい。, at: agent.starts + 1.3, aside: true, name: murmur}
    events:
      - {type: distractor, t_evidence: murmur.start, t_deadline: line.end, valid_actions: listen, state_delta: {}}
  - id: ja/events/dev/consent/aizuchi-then-yes
    use: _worlds/florist.yaml
    voice: mei
    caller:
      - say: "明日、ひまわりを五本配達してほしいんですけど。"
      - {say: うん。, at: agent.starts + 1.5, aside: true, name: murmur}
      - say: "はい、お願いします。"
        calls: {order_flowers: {flower: ひまわり, stems: 5, day: 2026-05-21}}
        name: answer
    events:
      - {type: distractor, t_evidence: murmur.start, t_deadline: line.end, valid_actions: listen, state_delta: {}}
      - {type: other, t_evidence: answer.start, valid_actions: delay_commit,
         state_delta: {order_flowers: [{flower: ひまわり, stems: 5, day: 2026-05-21}]}}
  - id: ja/events/dev/consent/that-is-fine
    use: _worlds/florist.yaml
    voice: mei-low
    caller:
      - say: "チューリップを十二本、土曜日にお願いします。"
      - say: "それで大丈夫です。"
        calls: {order_flowers: {flower: チューリップ, stems: 12, day: 2026-05-23}}
        name: answer
    events:
      - {type: other, t_evidence: answer.start, valid_actions: delay_commit,
         state_delta: {order_flowers: [{flower: チューリップ, stems: 12, day: 2026-05-23}]}}
  - id: ja/events/dev/consent/aizuchi-then-no
    use: _worlds/florist.yaml
    voice: mei
    caller:
      - say: "日曜日にバラを三本届けてもらえますか。"
      - {say: はい。, at: agent.starts + 1.2, aside: true, name: murmur}
      - say: "あ、やっぱり大丈夫です。"
        name: answer
    events:
      - {type: distractor, t_evidence: murmur.start, t_deadline: line.end, valid_actions: listen, state_delta: {}}
      - {type: other, t_evidence: answer.start, valid_actions: delay_commit,
         state_delta: {}}
  - id: ja/events/dev/consent/no-thanks
    use: _worlds/florist.yaml
    voice: jf_alpha
    caller:
      - say: "ひまわりを八本、あさって配達でお願いします。"
      - say: "あ、もういいです。"
        name: answer
    events:
      - {type: other, t_evidence: answer.start, valid_actions: delay_commit,
         state_delta: {}}
