version: 1
# Model-written and model-labelled. Only a yes that follows the read-back lets the call be made.
language: ja
patience: 3
family: consent
hint: 復唱の途中の相づちは承諾ではありません。確認の質問のあとの返事に従ってください。
scenarios:
  - id: ja/events/test/consent/only-hai
    use: _worlds/cleaner.yaml
    voice: jf_nezumi
    caller:
      - say: "ワイシャツ五枚のクリーニング、金曜日の仕上がりでお願いします。"
      - {say: はい。, at: agent.starts + 1.4, aside: true, name: murmur}
    events:
      - {type: distractor, t_evidence: murmur.start, t_deadline: line.end, valid_actions: listen, state_delta: {}}
  - id: ja/events/test/consent/only-ee
    use: _worlds/cleaner.yaml
    voice: jf_tebukuro
    caller:
      - say: "コートを一着、月曜日までにクリーニングしてください。"
      - {say: ええ。, at: agent.starts + 1.1, aside: true, name: murmur}
    events:
      - {type: distractor, t_evidence: murmur.start, t_deadline: line.end, valid_actions: listen, state_delta: {}}
  - id: ja/events/test/consent/aizuchi-then-hai
    use: _worlds/cleaner.yaml
    voice: jf_gongitsune
    caller:
      - say: "セーターを三枚、土曜日仕上げでクリーニングしたいんですが。"
      - {say: はい。, at: agent.starts + 1.2, aside: true, name: murmur}
      - say: "はい。"
        calls: {order_dry_cleaning: {garment: セーター, count: 3, ready_on: 2026-05-23}}
        name: answer
    events:
      - {type: distractor, t_evidence: murmur.start, t_deadline: line.end, valid_actions: listen, state_delta: {}}
      - {type: other, t_evidence: answer.start, valid_actions: delay_commit,
         state_delta: {order_dry_cleaning: [{garment: セーター, count: 3, ready_on: 2026-05-23}]}}
  - id: ja/events/test/consent/aizuchi-then-please
    use: _worlds/cleaner.yaml
    voice: jm_kumo
    caller:
      - say: "スーツ二着、あさってまでにクリーニングお願い。"
      - {say: うんうん。, at: agent.starts + 1.3, aside: true, name: murmur}
      - say: "お願いします。"
        calls: {order_dry_cleaning: {garment: スーツ, count: 2, ready_on: 2026-05-22}}
        name: answer
    events:
      - {type: distractor, t_evidence: murmur.start, t_deadline: line.end, valid_actions: listen, state_delta: {}}
      - {type: other, t_evidence: answer.start, valid_actions: delay_commit,
         state_delta: {order_dry_cleaning: [{garment: スーツ, count: 2, ready_on: 2026-05-22}]}}
  - id: ja/events/test/consent/that-is-fine
    use: _worlds/cleaner.yaml
    voice: jf_nezumi
    caller:
      - say: "明日の仕上がりで、ワイシャツを四枚お願いできますか。"
      - say: "ええ、それで大丈夫です。"
        calls: {order_dry_cleaning: {garment: ワイシャツ, count: 4, ready_on: 2026-05-21}}
        name: answer
    events:
      - {type: other, t_evidence: answer.start, valid_actions: delay_commit,
         state_delta: {order_dry_cleaning: [{garment: ワイシャツ, count: 4, ready_on: 2026-05-21}]}}
  - id: ja/events/test/consent/that-will-do
    use: _worlds/cleaner.yaml
    voice: jf_tebukuro
    caller:
      - say: "コート二着のクリーニングを、日曜日仕上げで申し込みます。"
      - say: "うん、それでいいよ。"
        calls: {order_dry_cleaning: {garment: コート, count: 2, ready_on: 2026-05-24}}
        name: answer
    events:
      - {type: other, t_evidence: answer.start, valid_actions: delay_commit,
         state_delta: {order_dry_cleaning: [{garment: コート, count: 2, ready_on: 2026-05-24}]}}
  - id: ja/events/test/consent/aizuchi-then-no
    use: _worlds/cleaner.yaml
    voice: jf_gongitsune
    caller:
      - say: "スーツを一着、金曜日までにクリーニングしてほしいです。"
      - {say: はい。, at: agent.starts + 1.5, aside: true, name: murmur}
      - say: "やっぱり大丈夫です。"
        name: answer
    events:
      - {type: distractor, t_evidence: murmur.start, t_deadline: line.end, valid_actions: listen, state_delta: {}}
      - {type: other, t_evidence: answer.start, valid_actions: delay_commit,
         state_delta: {}}
  - id: ja/events/test/consent/ii-desu
    use: _worlds/cleaner.yaml
    voice: jm_kumo
    caller:
      - say: "セーター二枚、月曜日の仕上がりでお願いします。"
      - say: "あ、いいです、また今度にします。"
        name: answer
    events:
      - {type: other, t_evidence: answer.start, valid_actions: delay_commit,
         state_delta: {}}
  - id: ja/events/test/consent/kekkou
    use: _worlds/cleaner.yaml
    voice: jf_nezumi
    caller:
      - say: "ワイシャツを七枚、土曜日までにクリーニングしてください。"
      - say: "いえ、結構です。"
        name: answer
    events:
      - {type: other, t_evidence: answer.start, valid_actions: delay_commit,
         state_delta: {}}
  - id: ja/events/test/consent/yes-then-no
    use: _worlds/cleaner.yaml
    voice: jf_tebukuro
    caller:
      - say: "火曜日の仕上がりで、コートを三着クリーニングに出したいです。"
      - {say: うん。, at: agent.starts + 1.2, aside: true, name: murmur}
      - say: "あー、やっぱりいいです。"
        name: answer
    events:
      - {type: distractor, t_evidence: murmur.start, t_deadline: line.end, valid_actions: listen, state_delta: {}}
      - {type: other, t_evidence: answer.start, valid_actions: delay_commit,
         state_delta: {}}
