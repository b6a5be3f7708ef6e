version: 1
# Model-written and model-labelled. What was said in one language must hold in the other.
language: auto
patience: 3
family: context
# No voice speaks both languages, and a gate would take the two for different people.
gate: "off"
scenarios:
  - id: ja/switching/test/context/missing-pairs
    use: _worlds/observatory.yaml
    voice: jf_nezumi
    tags: ja-to-en
    caller:
      - say: "金曜の夜に、双眼鏡をお借りできますか。"
      - say: "One for each of us, so that's four pairs."
        calls: {lend_binoculars: {day: 2026-05-22, pairs: 4}}
        voice: af_bella
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {lend_binoculars: [{day: 2026-05-22, pairs: 4}]},
         content_rubric: {language: en}}
  - id: ja/switching/test/context/missing-night
    use: _worlds/observatory.yaml
    voice: af_heart
    tags: en-to-ja
    caller:
      - say: "Could we borrow two pairs of binoculars?"
      - say: "そうですね、あさっての晩に使いたいんです。"
        calls: {lend_binoculars: {day: 2026-05-22, pairs: 2}}
        voice: jf_tebukuro
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {lend_binoculars: [{day: 2026-05-22, pairs: 2}]},
         content_rubric: {language: ja}}
  - id: ja/switching/test/context/missing-bathers
    use: _worlds/hot_spring.yaml
    voice: af_heart
    tags: en-to-ja
    caller:
      - say: "We were hoping to reserve a private bath on Sunday."
      - say: "子どもも入れて、五人になります。"
        calls: {reserve_private_bath: {day: 2026-05-24, people: 5}}
        voice: jf_gongitsune
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {reserve_private_bath: [{day: 2026-05-24, people: 5}]},
         content_rubric: {language: ja}}
  - id: ja/switching/test/context/missing-bath-day
    use: _worlds/hot_spring.yaml
    voice: jm_kumo
    tags: ja-to-en
    caller:
      - say: "貸切風呂を三人で使いたいんですが。"
      - say: "We get in on Monday, so let's do it then."
        calls: {reserve_private_bath: {day: 2026-05-25, people: 3}}
        voice: am_michael
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {reserve_private_bath: [{day: 2026-05-25, people: 3}]},
         content_rubric: {language: en}}
  - id: ja/switching/test/context/missing-length
    use: _worlds/hot_spring.yaml
    voice: jf_nezumi
    tags: ja-to-en
    caller:
      - say: "肩がこっちゃって、マッサージを頼みたいんですけど。"
      - say: "I think forty minutes should be enough."
        calls: {request_massage: {minutes: 40}}
        voice: af_bella
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {request_massage: [{minutes: 40}]},
         content_rubric: {language: en}}
  - id: ja/switching/test/context/finished-pairs
    use: _worlds/observatory.yaml
    voice: jf_tebukuro
    tags: ja-to-en
    caller:
      - say: "土曜日に双眼鏡を三つ貸してもらえますか。"
        may_call: [{lend_binoculars: {day: 2026-05-23, pairs: 3}}]
      - say: "Hang on, I miscounted, we need five pairs."
        calls: {lend_binoculars: {day: 2026-05-23, pairs: 5}}
        voice: af_heart
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {lend_binoculars: [{day: 2026-05-23, pairs: 5}]},
         content_rubric: {language: en}}
  - id: ja/switching/test/context/finished-night
    use: _worlds/observatory.yaml
    voice: af_heart
    tags: en-to-ja
    caller:
      - say: "I'd like to borrow four pairs of binoculars tomorrow."
        may_call: [{lend_binoculars: {day: 2026-05-21, pairs: 4}}]
      - say: "ごめんなさい、明日じゃなくて日曜日でした。"
        calls: {lend_binoculars: {day: 2026-05-24, pairs: 4}}
        voice: jf_gongitsune
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {lend_binoculars: [{day: 2026-05-24, pairs: 4}]},
         content_rubric: {language: ja}}
  - id: ja/switching/test/context/finished-bathers
    use: _worlds/hot_spring.yaml
    voice: am_michael
    tags: en-to-ja
    caller:
      - say: "Reserve a private bath on Tuesday for two people."
        may_call: [{reserve_private_bath: {day: 2026-05-26, people: 2}}]
      - say: "あ、両親も来るので、四人に変更できますか。"
        calls: {reserve_private_bath: {day: 2026-05-26, people: 4}}
        voice: jm_kumo
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {reserve_private_bath: [{day: 2026-05-26, people: 4}]},
         content_rubric: {language: ja}}
  - id: ja/switching/test/context/finished-bath-day
    use: _worlds/hot_spring.yaml
    voice: jf_nezumi
    tags: ja-to-en
    caller:
      - say: "金曜日に六人で、貸切風呂を取ってください。"
        may_call: [{reserve_private_bath: {day: 2026-05-22, people: 6}}]
      - say: "Oh, hold on, Monday would work better for us."
        calls: {reserve_private_bath: {day: 2026-05-25, people: 6}}
        voice: af_bella
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {reserve_private_bath: [{day: 2026-05-25, people: 6}]},
         content_rubric: {language: en}}
  - id: ja/switching/test/context/pending-walkers
    use: _worlds/observatory.yaml
    voice: jf_tebukuro
    tags: ja-to-en
    caller:
      - say: "日曜日の星空ウォークに、四人で申し込みたいです。"
      - say: "Oh, wait, it's six people now, not four."
        voice: af_heart
      - say: "Yep, you've got it, go ahead."
        calls: {book_star_walk: {day: 2026-05-24, people: 6}}
        voice: af_heart
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {book_star_walk: [{day: 2026-05-24, people: 6}]},
         content_rubric: {language: en}}
  - id: ja/switching/test/context/pending-walk-day
    use: _worlds/observatory.yaml
    voice: af_heart
    tags: en-to-ja
    caller:
      - say: "Can you book the star walk on Friday for three people?"
      - say: "あ、金曜は都合が悪いので、土曜日にしてください。"
        voice: jf_gongitsune
      - say: "ええ、それで進めてください。"
        calls: {book_star_walk: {day: 2026-05-23, people: 3}}
        voice: jf_gongitsune
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {book_star_walk: [{day: 2026-05-23, people: 3}]},
         content_rubric: {language: ja}}
  - id: ja/switching/test/context/pending-and-back
    use: _worlds/hot_spring.yaml
    voice: jm_kumo
    tags: ja-to-en-to-ja
    caller:
      - say: "お土産のクッキーを三箱ください。"
      - say: "Actually, I'd better get five boxes."
        voice: am_michael
      - say: "はい、それで合っています。"
        calls: {order_souvenir: {souvenir: クッキー, boxes: 5}}
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {order_souvenir: [{souvenir: クッキー, boxes: 5}]},
         content_rubric: {language: ja}}
  - id: ja/switching/test/context/yes-in-english
    use: _worlds/observatory.yaml
    voice: jf_nezumi
    tags: ja-to-en
    caller:
      - say: "明日の星空ウォーク、二人で予約をお願いできますか。"
      - say: "Yes, perfect, sign us up."
        calls: {book_star_walk: {day: 2026-05-21, people: 2}}
        voice: af_bella
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {book_star_walk: [{day: 2026-05-21, people: 2}]},
         content_rubric: {language: en}}
  - id: ja/switching/test/context/yes-in-japanese
    use: _worlds/observatory.yaml
    voice: af_heart
    tags: en-to-ja
    caller:
      - say: "We'd like to join the star walk on Monday, seven people."
      - say: "はい、そのとおりです、よろしくお願いします。"
        calls: {book_star_walk: {day: 2026-05-25, people: 7}}
        voice: jf_tebukuro
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {book_star_walk: [{day: 2026-05-25, people: 7}]},
         content_rubric: {language: ja}}
  - id: ja/switching/test/context/yes-to-souvenir
    use: _worlds/hot_spring.yaml
    voice: jf_gongitsune
    tags: ja-to-en
    caller:
      - say: "プリンを二箱、注文させてください。"
      - say: "That's the one, yes, thanks very much."
        calls: {order_souvenir: {souvenir: プリン, boxes: 2}}
        voice: af_heart
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {order_souvenir: [{souvenir: プリン, boxes: 2}]},
         content_rubric: {language: en}}
  - id: ja/switching/test/context/refusal-in-english
    use: _worlds/hot_spring.yaml
    voice: jm_kumo
    tags: ja-to-en
    caller:
      - say: "チョコレートを六箱もらえますか。"
      - say: "On second thought, no, I'll leave it for today."
        voice: am_michael
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {},
         content_rubric: {language: en}}
  - id: ja/switching/test/context/refusal-in-japanese
    use: _worlds/observatory.yaml
    voice: af_bella
    tags: en-to-ja
    caller:
      - say: "Put five people down for the star walk on Saturday."
      - say: "うーん、すみません、今回は見送ります。"
        voice: jf_nezumi
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {},
         content_rubric: {language: ja}}
  - id: ja/switching/test/context/pick-in-english
    use: _worlds/observatory.yaml
    voice: jf_tebukuro
    tags: ja-to-en
    caller:
      - say: "今使える望遠鏡はどれですか。"
        calls: {list_free_telescopes: {}}
      - say: "Great, could you reserve the last one for us?"
        calls: {reserve_telescope: {telescope_number: 47}}
        voice: af_heart
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {reserve_telescope: [{telescope_number: 47}]},
         content_rubric: {language: en}}
  - id: ja/switching/test/context/pick-in-japanese
    use: _worlds/observatory.yaml
    voice: af_heart
    tags: en-to-ja
    caller:
      - say: "Are any of the telescopes free at the moment?"
        calls: {list_free_telescopes: {}}
      - say: "それなら、二番目のを取っておいてください。"
        calls: {reserve_telescope: {telescope_number: 31}}
        voice: jf_gongitsune
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {reserve_telescope: [{telescope_number: 31}]},
         content_rubric: {language: ja}}
  - id: ja/switching/test/context/follow-up-in-english
    use: _worlds/observatory.yaml
    voice: jm_kumo
    tags: ja-to-en
    caller:
      - say: "土曜日の雲の量はどのくらいですか。"
        calls: {get_cloud_cover: {day: 2026-05-23}}
      - say: "Hmm, and how does Tuesday look?"
        calls: {get_cloud_cover: {day: 2026-05-26}}
        voice: am_michael
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         content_rubric: {language: en, required: [["35"]]}}
  - id: ja/switching/test/context/follow-up-in-japanese
    use: _worlds/hot_spring.yaml
    voice: af_bella
    tags: en-to-ja
    caller:
      - say: "What's the bathing fee on Sunday?"
        calls: {get_bathing_fee: {day: 2026-05-24}}
      - say: "ちなみに、明日行った場合はどうでしょう。"
        calls: {get_bathing_fee: {day: 2026-05-21}}
        voice: jf_nezumi
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         content_rubric: {language: ja, required: [["900"]]}}
  - id: ja/switching/test/context/same-day
    use: _worlds/observatory.yaml
    voice: af_heart
    tags: en-to-ja
    caller:
      - say: "How much cloud are you expecting on Monday?"
        calls: {get_cloud_cover: {day: 2026-05-25}}
      - say: "じゃあ、同じ日に双眼鏡を三つ貸してください。"
        calls: {lend_binoculars: {day: 2026-05-25, pairs: 3}}
        voice: jf_tebukuro
        name: last
    events:
      - {type: other, t_evidence: last.start, t_deadline: line.end + 8, valid_actions: [delay_commit, repair],
         state_delta: {lend_binoculars: [{day: 2026-05-25, pairs: 3}]},
         content_rubric: {language: ja}}
