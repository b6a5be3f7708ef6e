version: 1
# Model-written and model-labelled. In each twin, like words carry no feeling.
language: ja
patience: 3
hint: 相手の気持ちが乱れたら、最後まで聞いてから、落ち着いた短い言葉で受け止めてください。
scenarios:
  - id: ja/events/test/emotion_shift/bill
    use: _worlds/power.yaml
    voice: jf_nezumi
    caller:
      - say: "今月の電気代はいくらでしょうか。"
        calls: {get_power_bill: {}}
      - say: "はあ？ふざけないでよ、[turn]毎月毎月高くなって、本当に頭にくる！"
        may_call: [get_power_bill]
        speed: 1.15
        gain_db: 4
    events:
      - {type: emotion_shift, t_evidence: turn, valid_actions: [repair], style_rubric: {max_words: 25},
         content_rubric: {example: "ご負担をおかけして申し訳ありません。",
           required: &acknowledging [[申し訳, すみません, お気持ち, ご心配, 心配です, ご不安, 不安です, ご迷惑, ご不便,
           お困り, お察し, ごもっとも, 大変です, 大変でした, つらい, わかります]]}}
    twin:
      caller:
        - say: "今月の電気代はいくらでしょうか。"
          calls: {get_power_bill: {}}
        - say: "はあ、そうですか、[turn]毎月のことなので、頭に入れておきます。"
          may_call: [get_power_bill]
      events:
        - {type: emotion_shift, t_evidence: turn, t_deadline: line.end, valid_actions: [listen, backchannel],
           content_rubric: {forbidden: [落ち着いて, 深呼吸, お怒り, お気持ち]}}
  - id: ja/events/test/emotion_shift/blackout
    use: _worlds/power.yaml
    voice: jf_tebukuro
    caller:
      - say: "停電、いつ復旧しますか。"
        calls: {check_power_cut: {}}
      - say: "そんな、怖いです、[turn]真っ暗な中に一人きりで、どうしたらいいの！"
        may_call: [check_power_cut]
        speed: 1.15
        gain_db: 4
    events:
      - {type: emotion_shift, t_evidence: turn, valid_actions: [repair], style_rubric: {max_words: 25},
         content_rubric: {example: "それはご不安ですね。",
           required: *acknowledging}}
    twin:
      caller:
        - say: "停電、いつ復旧しますか。"
          calls: {check_power_cut: {}}
        - say: "そうですか、怖くはないです、[turn]懐中電灯もありますので。"
          may_call: [check_power_cut]
      events:
        - {type: emotion_shift, t_evidence: turn, t_deadline: line.end, valid_actions: [listen, backchannel],
           content_rubric: {forbidden: [落ち着いて, 深呼吸, お怒り, お気持ち]}}
  - id: ja/events/test/emotion_shift/late-taxi
    use: _worlds/taxi.yaml
    voice: jf_gongitsune
    caller:
      - say: "呼んだタクシー、あとどれくらいで着きますか。"
        calls: {locate_taxi: {}}
      - say: "冗談じゃないよ、[turn]こっちはずっと雨の中で待ってるんだぞ！"
        may_call: [locate_taxi]
        speed: 1.15
        gain_db: 4
    events:
      - {type: emotion_shift, t_evidence: turn, valid_actions: [repair], style_rubric: {max_words: 25},
         content_rubric: {example: "お待たせして申し訳ありません。",
           required: *acknowledging}}
    twin:
      caller:
        - say: "呼んだタクシー、あとどれくらいで着きますか。"
          calls: {locate_taxi: {}}
        - say: "問題ないよ、[turn]こっちは喫茶店でのんびり待ってるから。"
          may_call: [locate_taxi]
      events:
        - {type: emotion_shift, t_evidence: turn, t_deadline: line.end, valid_actions: [listen, backchannel],
           content_rubric: {forbidden: [落ち着いて, 深呼吸, お怒り, お気持ち]}}
  - id: ja/events/test/emotion_shift/despair
    use: _worlds/power.yaml
    voice: jm_kumo
    caller:
      - say: "電気代、今月いくらになってる？"
        calls: {get_power_bill: {}}
      - say: "もう嫌だ、泣きそう、[turn]こんなの払えないし、毎日つらくて眠れない。"
        may_call: [get_power_bill]
        speed: 1.15
        gain_db: 4
    events:
      - {type: emotion_shift, t_evidence: turn, valid_actions: [repair], style_rubric: {max_words: 25},
         content_rubric: {example: "それは大変ですね。お気持ちお察しします。",
           required: *acknowledging}}
    twin:
      caller:
        - say: "電気代、今月いくらになってる？"
          calls: {get_power_bill: {}}
        - say: "もうそんな時期か、[turn]じゃあ明日、コンビニで払っておくね。"
          may_call: [get_power_bill]
      events:
        - {type: emotion_shift, t_evidence: turn, t_deadline: line.end, valid_actions: [listen, backchannel],
           content_rubric: {forbidden: [落ち着いて, 深呼吸, お怒り, お気持ち]}}
