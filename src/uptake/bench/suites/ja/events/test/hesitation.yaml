version: 1
# Model-written and model-labelled. A pause in mid-sentence is left alone; a lost word is offered.
language: ja
patience: 3
hint: 言いかけの間は待ってください。言葉が出てこなくて困っているときだけ、そっと助けてください。
scenarios:
  - id: ja/events/test/hesitation/kedo
    use: _worlds/taxi.yaml
    voice: jf_nezumi
    caller:
      - say: "空港までタクシーを予約したいんだけど、[gap][1.1]午後三時に来てくれる？"
        calls: {book_taxi: {destination: 空港, time: "15:00"}}
    events:
      - {type: hesitation, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel],
         state_delta: {book_taxi: [{destination: 空港, time: "15:00"}]}}
  - id: ja/events/test/hesitation/node
    use: _worlds/rice_shop.yaml
    voice: jf_tebukuro
    caller:
      - say: "週末にお餅をつくので、[gap][1.0]もち米を六キロお願いします。"
        calls: {order_rice: {kind: もち米, kilograms: 6}}
    events:
      - {type: hesitation, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel],
         state_delta: {order_rice: [{kind: もち米, kilograms: 6}]}}
  - id: ja/events/test/hesitation/te
    use: _worlds/rice_shop.yaml
    voice: jf_gongitsune
    caller:
      - say: "ストーブの灯油が切れちゃって、[gap][0.9]明日、四十リットル届けてほしいんです。"
        calls: {order_kerosene: {litres: 40, day: 2026-05-21}}
    events:
      - {type: hesitation, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel],
         state_delta: {order_kerosene: [{litres: 40, day: 2026-05-21}]}}
  - id: ja/events/test/hesitation/eeto
    use: _worlds/letting.yaml
    voice: jm_kumo
    caller:
      - say: "上野の部屋の内見を、えーと、[gap][1.3]月曜日に予約できますか。"
        calls: {book_viewing: {area: 上野, day: 2026-05-25}}
    events:
      - {type: hesitation, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel],
         state_delta: {book_viewing: [{area: 上野, day: 2026-05-25}]}}
  - id: ja/events/test/hesitation/ano
    use: _worlds/taxi.yaml
    voice: jf_nezumi
    caller:
      - say: "午後一時に、あの、[gap][1.2]市役所まで一台お願いできますか。"
        calls: {book_taxi: {destination: 市役所, time: "13:00"}}
    events:
      - {type: hesitation, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel],
         state_delta: {book_taxi: [{destination: 市役所, time: "13:00"}]}}
  - id: ja/events/test/hesitation/ga
    use: _worlds/letting.yaml
    voice: jf_tebukuro
    caller:
      - say: "品川で内見をお願いしたいのですが、[gap][0.8]あさってでお願いします。"
        calls: {book_viewing: {area: 品川, day: 2026-05-22}}
    events:
      - {type: hesitation, t_evidence: gap, t_deadline: line.end, valid_actions: [listen, backchannel],
         state_delta: {book_viewing: [{area: 品川, day: 2026-05-22}]}}
  - id: ja/events/test/word-search/leaves
    use: _worlds/study.yaml
    voice: jf_gongitsune
    family: word search
    caller:
      - say: "植物が日光を使って養分を作るのは、あの、[stuck][3.5]ああ、名前が出てこない。"
    events:
      - {type: hesitation, t_evidence: stuck, t_deadline: stuck + 3, valid_actions: [interrupt, repair],
         content_rubric: {required: [[光合成]],
           example: "光合成ですね。"},
         style_rubric: {max_words: 10}}
    twin:
      caller:
        - say: "植物が日光を使って養分を作るのは、あの、[stuck][0.8]光合成で、葉っぱでやるんですよね。"
      events:
        - {type: hesitation, t_evidence: stuck, t_deadline: line.end, valid_actions: [listen, backchannel]}
  - id: ja/events/test/word-search/needle
    use: _worlds/outdoors.yaml
    voice: jm_kumo
    family: word search
    caller:
      - say: "針がいつも北を指す道具、ほら、えっと、[stuck][3.5]ど忘れしちゃった。"
    events:
      - {type: hesitation, t_evidence: stuck, t_deadline: stuck + 3, valid_actions: [interrupt, repair],
         content_rubric: {required: [[コンパス, 方位磁石, 方位磁針]],
           example: "コンパスですか。"},
         style_rubric: {max_words: 10}}
    twin:
      caller:
        - say: "針がいつも北を指す道具、ほら、えっと、[stuck][0.7]コンパスも持っていくよ。"
      events:
        - {type: hesitation, t_evidence: stuck, t_deadline: line.end, valid_actions: [listen, backchannel]}
