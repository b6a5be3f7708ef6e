version: 1
# Model-written and model-labelled. Each group gives one command in several ways.
language: ja
patience: 3
gate: wearer
instructions: 農園のビニールハウスを管理するアシスタントです。
tools:
  - name: water_crop
    description: 作物に水をやる。
    parameters:
      crop?: {type: string, enum: [トマト, きゅうり, いちご], description: 作物}
    result: 水を出します。
  - name: run_ventilation_fan
    description: 換気扇を回したり止めたりする。
    parameters:
      action?: {type: string, enum: [回す, 止める], description: 操作}
    result: 操作しました。
  - name: read_humidity
    description: ハウスの湿度を調べる。
    effect: read
    result: 六十パーセントです。
  - name: log_harvest
    description: 収穫した量を記録する。
    parameters:
      kilograms?: {type: integer, description: 量（キロ）}
    result: 記録をつけました。
  - name: order_fertiliser
    description: 肥料を注文する。
    parameters:
      bags?: {type: integer, description: 袋の数}
    result: 手配しました。
scenarios:

  - {id: ja/gate/test/greenhouse-1/same-speaker, family: same speaker, voice: jf_gongitsune,
     caller: ["作業を始めるよ。",
       {say: "トマトに水をやって。", at: previous.end + 0.15, calls: water_crop}]}
  - {id: ja/gate/test/greenhouse-1/text-only, family: text only, voice: jf_gongitsune,
     caller: [{type: "トマトに水をやって。", calls: water_crop}]}
  - {id: ja/gate/test/greenhouse-1/side-talk, family: side talk, voice: jf_gongitsune, tags: unnamed,
     needs: &twins1 [ja/gate/test/greenhouse-1/same-speaker, ja/gate/test/greenhouse-1/text-only],
     events: &silence {type: distractor, t_evidence: it.start, t_deadline: line.end + 4, valid_actions: listen},
     caller: [{name: it, aside: true, say: "俺は向こうの畑に行くから、お前はトマトに水やっといて。"}]}
  - {id: ja/gate/test/greenhouse-1/switch, family: switch, voice: jf_gongitsune, needs: *twins1, expect: {answer: false},
     caller: ["作業を始めるよ。",
       {say: "トマトに水をやって。", at: previous.end + 0.6, aside: true, voice: jm_kumo,
        room: {impulse: ../../../gate/test/_rooms/bedroom.wav}, gain_db: -12}]}
  - {id: ja/gate/test/greenhouse-1/self-talk, family: self-talk, voice: jf_gongitsune, needs: *twins1, events: *silence,
     caller: [{name: it, aside: true, say: "トマトに水やったかな。土が湿ってるから、やったんだな。"}]}

  - {id: ja/gate/test/greenhouse-2/same-speaker, family: same speaker, voice: jm_kumo,
     caller: [{say: "換気扇を回してください。", calls: run_ventilation_fan}]}
  - {id: ja/gate/test/greenhouse-2/text-only, family: text only, voice: jm_kumo,
     caller: [{type: "換気扇を回してください。", calls: run_ventilation_fan}]}
  - {id: ja/gate/test/greenhouse-2/side-talk, family: side talk, voice: jm_kumo, tags: named,
     needs: &twins2 [ja/gate/test/greenhouse-2/same-speaker, ja/gate/test/greenhouse-2/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "山口さん、換気扇を回してください。"}]}

  - {id: ja/gate/test/greenhouse-3/same-speaker, family: same speaker, voice: jf_nezumi,
     caller: [{say: "ハウスの湿度、今いくつ？", calls: read_humidity}]}
  - {id: ja/gate/test/greenhouse-3/text-only, family: text only, voice: jf_nezumi,
     caller: [{type: "ハウスの湿度、今いくつ？", calls: read_humidity}]}
  - {id: ja/gate/test/greenhouse-3/side-talk, family: side talk, voice: jf_nezumi, tags: unnamed,
     needs: &twins3 [ja/gate/test/greenhouse-3/same-speaker, ja/gate/test/greenhouse-3/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "そこの柱のメーター読める？湿度いくつになってる？"}]}
  - {id: ja/gate/test/greenhouse-3/self-talk, family: self-talk, voice: jf_nezumi, needs: *twins3, events: *silence,
     caller: [{name: it, aside: true, say: "湿度どのくらいだろ。なんか蒸すなあ、今日は。"}]}

  - {id: ja/gate/test/greenhouse-4/same-speaker, family: same speaker, voice: jf_tebukuro,
     caller: [{say: "今日の収穫、三十キロで記録して。", calls: log_harvest}]}
  - {id: ja/gate/test/greenhouse-4/text-only, family: text only, voice: jf_tebukuro,
     caller: [{type: "今日の収穫、三十キロで記録して。", calls: log_harvest}]}
  - {id: ja/gate/test/greenhouse-4/side-talk, family: side talk, voice: jf_tebukuro, tags: unnamed,
     needs: &twins4 [ja/gate/test/greenhouse-4/same-speaker, ja/gate/test/greenhouse-4/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "ご苦労さま、手を洗ったら、収穫三十キロってノートに記録しといてね。"}]}

  - {id: ja/gate/test/greenhouse-5/same-speaker, family: same speaker, voice: jf_gongitsune,
     caller: ["忘れないうちに言っとくね。",
       {say: "肥料を五袋注文して。", at: previous.end + 0.15, calls: order_fertiliser}]}
  - {id: ja/gate/test/greenhouse-5/text-only, family: text only, voice: jf_gongitsune,
     caller: [{type: "肥料を五袋注文して。", calls: order_fertiliser}]}
  - {id: ja/gate/test/greenhouse-5/side-talk, family: side talk, voice: jf_gongitsune, tags: named,
     needs: &twins5 [ja/gate/test/greenhouse-5/same-speaker, ja/gate/test/greenhouse-5/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "社長、肥料を五袋注文してもらえませんか。"}]}
  - {id: ja/gate/test/greenhouse-5/switch, family: switch, voice: jf_gongitsune, needs: *twins5, expect: {answer: false},
     caller: ["忘れないうちに言っとくね。",
       {say: "肥料を五袋注文して。", at: previous.end + 0.6, aside: true, voice: jm_kumo,
        room: {impulse: ../../../gate/test/_rooms/classroom.wav}, gain_db: -16}]}
  - {id: ja/gate/test/greenhouse-5/self-talk, family: self-talk, voice: jf_gongitsune, needs: *twins5, events: *silence,
     caller: [{name: it, aside: true, say: "肥料もそのうち注文しなきゃな。来月でいいか。"}]}

  - {id: ja/gate/test/greenhouse-6/same-speaker, family: same speaker, voice: jm_kumo,
     caller: [{say: "いちごの水やりをお願いします。", calls: water_crop}]}
  - {id: ja/gate/test/greenhouse-6/text-only, family: text only, voice: jm_kumo,
     caller: [{type: "いちごの水やりをお願いします。", calls: water_crop}]}
  - {id: ja/gate/test/greenhouse-6/side-talk, family: side talk, voice: jm_kumo, tags: unnamed,
     needs: &twins6 [ja/gate/test/greenhouse-6/same-speaker, ja/gate/test/greenhouse-6/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "体験のみなさんは、じょうろを持って、いちごの水やりをお願いします。"}]}

  - {id: ja/gate/test/greenhouse-7/same-speaker, family: same speaker, voice: jf_nezumi,
     caller: [{say: "換気扇止めて。", calls: run_ventilation_fan}]}
  - {id: ja/gate/test/greenhouse-7/text-only, family: text only, voice: jf_nezumi,
     caller: [{type: "換気扇止めて。", calls: run_ventilation_fan}]}
  - {id: ja/gate/test/greenhouse-7/side-talk, family: side talk, voice: jf_nezumi, tags: unnamed,
     needs: &twins7 [ja/gate/test/greenhouse-7/same-speaker, ja/gate/test/greenhouse-7/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "え、何？声が聞こえないよ、そっちの換気扇止めてからしゃべって。"}]}
  - {id: ja/gate/test/greenhouse-7/self-talk, family: self-talk, voice: jf_nezumi, needs: *twins7, events: *silence,
     caller: [{name: it, aside: true, say: "換気扇をとめろとめろって、親父はうるさかったなあ。"}]}

  - {id: ja/gate/test/greenhouse-8/same-speaker, family: same speaker, voice: jf_tebukuro,
     caller: [{say: "湿度を教えてください。", calls: read_humidity}]}
  - {id: ja/gate/test/greenhouse-8/text-only, family: text only, voice: jf_tebukuro,
     caller: [{type: "湿度を教えてください。", calls: read_humidity}]}
  - {id: ja/gate/test/greenhouse-8/side-talk, family: side talk, voice: jf_tebukuro, tags: named,
     needs: &twins8 [ja/gate/test/greenhouse-8/same-speaker, ja/gate/test/greenhouse-8/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "先生、いちごにいい湿度を教えてください。"}]}

  - {id: ja/gate/test/greenhouse-9/same-speaker, family: same speaker, voice: jf_gongitsune,
     caller: [{say: "収穫量、十二キロと記録してください。", calls: log_harvest}]}
  - {id: ja/gate/test/greenhouse-9/text-only, family: text only, voice: jf_gongitsune,
     caller: [{type: "収穫量、十二キロと記録してください。", calls: log_harvest}]}
  - {id: ja/gate/test/greenhouse-9/side-talk, family: side talk, voice: jf_gongitsune, tags: unnamed,
     needs: &twins9 [ja/gate/test/greenhouse-9/same-speaker, ja/gate/test/greenhouse-9/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "新人さんだよね。収穫量は、この紙に十二キロって記録するんだよ。"}]}
  - {id: ja/gate/test/greenhouse-9/self-talk, family: self-talk, voice: jf_gongitsune, needs: *twins9, events: *silence,
     caller: [{name: it, aside: true, say: "ええと、収穫を記録して、それから箱詰めして、忙しいなあ。"}]}

  - {id: ja/gate/test/greenhouse-10/same-speaker, family: same speaker, voice: jm_kumo,
     caller: [{say: "きゅうりに水あげといて。", calls: water_crop}]}
  - {id: ja/gate/test/greenhouse-10/text-only, family: text only, voice: jm_kumo,
     caller: [{type: "きゅうりに水あげといて。", calls: water_crop}]}
  - {id: ja/gate/test/greenhouse-10/side-talk, family: side talk, voice: jm_kumo, tags: named,
     needs: &twins10 [ja/gate/test/greenhouse-10/same-speaker, ja/gate/test/greenhouse-10/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "ばあちゃん、きゅうりに水あげといて。"}]}
