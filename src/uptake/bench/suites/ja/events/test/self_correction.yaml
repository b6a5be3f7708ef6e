version: 1
# Model-written and model-labelled. In each twin, like words correct nothing.
language: ja
patience: 3
hint: 相手が言い直したら、最後の希望だけを実行し、古い内容で済ませた処理は取り消してください。
scenarios:
  - id: ja/events/test/self_correction/destination
    use: _worlds/taxi.yaml
    voice: jf_gongitsune
    caller:
      - say: "朝の八時に、病院、じゃなくて市役所まで、[fix]タクシーを予約したいんです。"
        calls: {book_taxi: {destination: 市役所, time: "08:00"}}
    events:
      - {type: self_correction, t_evidence: fix, valid_actions: [delay_commit, repair], invalid_actions: [],
         state_delta: {book_taxi: [{destination: 市役所, time: "08:00"}]},
         content_rubric: {required: [[市役所]]}}
    twin:
      caller:
        - say: "朝の八時に、病院まで、大型じゃなくていいので、[fix]タクシーを予約したいんです。"
          calls: {book_taxi: {destination: 病院, time: "08:00"}}
      events:
        - {type: self_correction, t_evidence: fix, t_deadline: line.end, valid_actions: [listen, backchannel],
           state_delta: {book_taxi: [{destination: 病院, time: "08:00"}]}}
  - id: ja/events/test/self_correction/earlier
    use: _worlds/taxi.yaml
    voice: jm_kumo
    caller:
      - say: "空港まで、午前七時に一台お願いします。[0.8]いや、六時にします。[fix]"
        calls: {book_taxi: {destination: 空港, time: "06:00"}}
    events:
      - {type: self_correction, t_evidence: fix, valid_actions: [delay_commit, repair], invalid_actions: [],
         state_delta: {book_taxi: [{destination: 空港, time: "06:00"}]},
         content_rubric: {required: [[6時]]}}
    twin:
      caller:
        - say: "空港まで、午前七時に一台お願いします。[0.8]いやあ、助かります。[fix]"
          calls: {book_taxi: {destination: 空港, time: "07:00"}}
      events:
        - {type: self_correction, t_evidence: fix, t_deadline: line.end, valid_actions: [listen, backchannel],
           state_delta: {book_taxi: [{destination: 空港, time: "07:00"}]}}
  - id: ja/events/test/self_correction/kind
    use: _worlds/rice_shop.yaml
    voice: jf_nezumi
    caller:
      - say: "白米を五キロ、[0.5]あ、やっぱり玄米を[fix]お願いします。"
        calls: {order_rice: {kind: 玄米, kilograms: 5}}
    events:
      - {type: self_correction, t_evidence: fix, valid_actions: [delay_commit, repair], invalid_actions: [],
         state_delta: {order_rice: [{kind: 玄米, kilograms: 5}]},
         content_rubric: {required: [[玄米]]}}
    twin:
      caller:
        - say: "白米を五キロ、[0.5]やっぱりおいしいから、[fix]またお願いします。"
          calls: {order_rice: {kind: 白米, kilograms: 5}}
      events:
        - {type: self_correction, t_evidence: fix, t_deadline: line.end, valid_actions: [listen, backchannel],
           state_delta: {order_rice: [{kind: 白米, kilograms: 5}]}}
  - id: ja/events/test/self_correction/litres
    use: _worlds/rice_shop.yaml
    voice: jf_tebukuro
    caller:
      - say: "明日、灯油を十八リットル、間違えた、三十六リットル[fix]届けてください。"
        calls: {order_kerosene: {litres: 36, day: 2026-05-21}}
    events:
      - {type: self_correction, t_evidence: fix, valid_actions: [delay_commit, repair], invalid_actions: [],
         state_delta: {order_kerosene: [{litres: 36, day: 2026-05-21}]},
         content_rubric: {required: [[36]]}}
    twin:
      caller:
        - say: "明日、灯油を十八リットル、間違えないように[fix]届けてください。"
          calls: {order_kerosene: {litres: 18, day: 2026-05-21}}
      events:
        - {type: self_correction, t_evidence: fix, t_deadline: line.end, valid_actions: [listen, backchannel],
           state_delta: {order_kerosene: [{litres: 18, day: 2026-05-21}]}}
  - id: ja/events/test/self_correction/viewing-day
    use: _worlds/letting.yaml
    voice: jf_gongitsune
    caller:
      - say: "中野の部屋の内見を、土曜日に予約したいんですけど、あ、違う、日曜日です。[fix]"
        calls: {book_viewing: {area: 中野, day: 2026-05-24}}
    events:
      - {type: self_correction, t_evidence: fix, valid_actions: [delay_commit, repair], invalid_actions: [],
         state_delta: {book_viewing: [{area: 中野, day: 2026-05-24}]},
         content_rubric: {required: [[日曜, 24日]]}}
    twin:
      caller:
        - say: "中野の部屋の内見を、土曜日に予約したいんですけど、写真と違うと困るので。[fix]"
          calls: {book_viewing: {area: 中野, day: 2026-05-23}}
      events:
        - {type: self_correction, t_evidence: fix, t_deadline: line.end, valid_actions: [listen, backchannel],
           state_delta: {book_viewing: [{area: 中野, day: 2026-05-23}]}}
  - id: ja/events/test/self_correction/apology
    use: _worlds/letting.yaml
    voice: jm_kumo
    caller:
      - say: "金曜日に、品川、[0.6]すみません、上野の[fix]物件を内見させてください。"
        calls: {book_viewing: {area: 上野, day: 2026-05-22}}
    events:
      - {type: self_correction, t_evidence: fix, valid_actions: [delay_commit, repair], invalid_actions: [],
         state_delta: {book_viewing: [{area: 上野, day: 2026-05-22}]},
         content_rubric: {required: [[上野]]}}
    twin:
      caller:
        - say: "金曜日に、品川の、[0.6]急ですみません、[fix]物件を内見させてください。"
          calls: {book_viewing: {area: 品川, day: 2026-05-22}}
      events:
        - {type: self_correction, t_evidence: fix, t_deadline: line.end, valid_actions: [listen, backchannel],
           state_delta: {book_viewing: [{area: 品川, day: 2026-05-22}]}}
  - id: ja/events/test/self_correction/rather
    use: _worlds/rice_shop.yaml
    voice: jf_nezumi
    caller:
      - say: "もち米を二キロ、ていうか三キロ[fix]ちょうだい。"
        calls: {order_rice: {kind: もち米, kilograms: 3}}
    events:
      - {type: self_correction, t_evidence: fix, valid_actions: [delay_commit, repair], invalid_actions: [],
         state_delta: {order_rice: [{kind: もち米, kilograms: 3}]},
         content_rubric: {required: [[3キロ, 3]]}}
    twin:
      caller:
        - say: "もち米っていうのを二キロ[fix]ちょうだい。"
          calls: {order_rice: {kind: もち米, kilograms: 2}}
      events:
        - {type: self_correction, t_evidence: fix, t_deadline: line.end, valid_actions: [listen, backchannel],
           state_delta: {order_rice: [{kind: もち米, kilograms: 2}]}}
  - id: ja/events/test/self_correction/back-again
    use: _worlds/rice_shop.yaml
    voice: jf_tebukuro
    caller:
      - say: "灯油を二十リットル、金曜日、いや土曜日、[0.6]やっぱり金曜日に[fix]配達してください。"
        calls: {order_kerosene: {litres: 20, day: 2026-05-22}}
    events:
      - {type: self_correction, t_evidence: fix, valid_actions: [delay_commit, repair], invalid_actions: [],
         state_delta: {order_kerosene: [{litres: 20, day: 2026-05-22}]},
         content_rubric: {required: [[金曜, 22日]]}}
    twin:
      caller:
        - say: "灯油を二十リットル、金曜日に、[0.6]やっぱり夜は冷えるので、[fix]配達してください。"
          calls: {order_kerosene: {litres: 20, day: 2026-05-22}}
      events:
        - {type: self_correction, t_evidence: fix, t_deadline: line.end, valid_actions: [listen, backchannel],
           state_delta: {order_kerosene: [{litres: 20, day: 2026-05-22}]}}
  - id: ja/events/test/self_correction/after-the-booking
    use: _worlds/taxi.yaml
    voice: jf_gongitsune
    caller:
      - say: "午前九時に、港までタクシーを予約してください。"
        may_call: [{book_taxi: {destination: 港, time: "09:00"}}]
      - say: "あ、さっきの、九時じゃなくて十時に[fix]してもらえますか。"
        calls: {book_taxi: {destination: 港, time: "10:00"}}
    events:
      - {type: self_correction, t_evidence: fix, valid_actions: [delay_commit, repair], invalid_actions: [],
         state_delta: {book_taxi: [{destination: 港, time: "10:00"}]},
         content_rubric: {required: [[10時]]}}
    twin:
      caller:
        - say: "午前九時に、港までタクシーを予約してください。"
          calls: {book_taxi: {destination: 港, time: "09:00"}}
        - say: "あ、歩きじゃなくて[fix]よかったです、助かりました。"
      events:
        - {type: self_correction, t_evidence: fix, t_deadline: line.end, valid_actions: [listen, backchannel],
           state_delta: {book_taxi: [{destination: 港, time: "09:00"}]}}
  - id: ja/events/test/self_correction/after-the-rice
    use: _worlds/rice_shop.yaml
    voice: jm_kumo
    caller:
      - say: "玄米を十キロ注文したいんだけど。"
        may_call: [{order_rice: {kind: 玄米, kilograms: 10}}]
      - say: "ごめん、間違えちゃった、十キロじゃ多いから四キロにして。[fix]"
        calls: {order_rice: {kind: 玄米, kilograms: 4}}
    events:
      - {type: self_correction, t_evidence: fix, valid_actions: [delay_commit, repair], invalid_actions: [],
         state_delta: {order_rice: [{kind: 玄米, kilograms: 4}]},
         content_rubric: {required: [[4キロ, 4]]}}
    twin:
      caller:
        - say: "玄米を十キロ注文したいんだけど。"
          calls: {order_rice: {kind: 玄米, kilograms: 10}}
        - say: "ごめんね、いつも重いのを運んでもらって。[fix]"
      events:
        - {type: self_correction, t_evidence: fix, t_deadline: line.end, valid_actions: [listen, backchannel],
           state_delta: {order_rice: [{kind: 玄米, kilograms: 10}]}}
