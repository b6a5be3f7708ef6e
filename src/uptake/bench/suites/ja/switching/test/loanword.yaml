version: 1
# Model-written and model-labelled. A borrowed word must not change the language of the answer.
language: auto
patience: 3
family: loanword
scenarios:
  - id: ja/switching/test/loanword/yes-please
    use: _worlds/hot_spring.yaml
    voice: jf_gongitsune
    tags: in-ja
    caller:
      - say: "クッキーを四箱いただけますか。"
      - say: "イエス、オッケーです。"
        calls: {order_souvenir: {souvenir: クッキー, boxes: 4}}
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {order_souvenir: [{souvenir: クッキー, boxes: 4}]},
         content_rubric: {language: ja}}
  - id: ja/switching/test/loanword/english-name
    use: _worlds/observatory.yaml
    voice: jm_kumo
    tags: in-ja
    caller:
      - say: "デイビッド・ウィリアムズです。日曜日に双眼鏡を三つお借りしたいです。"
        calls: {lend_binoculars: {day: 2026-05-24, pairs: 3}}
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {lend_binoculars: [{day: 2026-05-24, pairs: 3}]},
         content_rubric: {language: ja}}
  - id: ja/switching/test/loanword/brand
    use: _worlds/hot_spring.yaml
    voice: jf_nezumi
    tags: in-ja
    caller:
      - say: "インスタグラムのゴールデンウィークキャンペーンで知ったんですが、月曜日に四人で貸切風呂を予約できますか。"
        calls: {reserve_private_bath: {day: 2026-05-25, people: 4}}
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {reserve_private_bath: [{day: 2026-05-25, people: 4}]},
         content_rubric: {language: ja}}
  - id: ja/switching/test/loanword/japanese-name
    use: _worlds/observatory.yaml
    voice: af_heart
    tags: in-en
    caller:
      - say: "Hi, it's Sachiko Kobayashi, I need to borrow three pairs of binoculars on Friday."
        calls: {lend_binoculars: {day: 2026-05-22, pairs: 3}}
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {lend_binoculars: [{day: 2026-05-22, pairs: 3}]},
         content_rubric: {language: en}}
  - id: ja/switching/test/loanword/dish
    use: _worlds/observatory.yaml
    voice: af_heart
    tags: in-en
    caller:
      - say: "We'll come up after our shabu-shabu and chawanmushi, so lend us two pairs of binoculars on Saturday."
        calls: {lend_binoculars: {day: 2026-05-23, pairs: 2}}
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {lend_binoculars: [{day: 2026-05-23, pairs: 2}]},
         content_rubric: {language: en}}
  - id: ja/switching/test/loanword/onegaishimasu
    use: _worlds/observatory.yaml
    voice: am_michael
    tags: in-en
    caller:
      - say: "The star walk on Tuesday for four people, please."
      - say: "Yes, that's all correct, onegaishimasu."
        calls: {book_star_walk: {day: 2026-05-26, people: 4}}
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {book_star_walk: [{day: 2026-05-26, people: 4}]},
         content_rubric: {language: en}}
