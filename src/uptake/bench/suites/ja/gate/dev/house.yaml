version: 1
# Model-written and model-labelled. Each group gives one command in several ways.
language: ja
patience: 3
gate: wearer
instructions: 家の家電を操作するアシスタントです。
tools:
  - name: switch_lights
    description: 部屋の電気をつけたり消したりする。
    parameters:
      room?: {type: string, enum: [リビング, 寝室, 玄関, 台所], description: 部屋}
      state?: {type: string, enum: [つける, 消す], description: 操作}
    result: 切り替えました。
  - name: set_air_conditioner
    description: エアコンの温度を設定する。
    parameters:
      degrees?: {type: integer, description: 温度}
    result: 設定しました。
  - name: fill_bath
    description: お風呂を沸かす。
    result: お湯を入れます。
  - name: lock_house_door
    description: ドアの鍵を閉める。
    parameters:
      door?: {type: string, enum: [玄関, 勝手口], description: ドア}
    result: 閉めました。
  - name: check_washing
    description: 洗濯機の残り時間を調べる。
    effect: read
    result: あと二十分です。
scenarios:

  - {id: ja/gate/dev/house-1/same-speaker, family: same speaker, voice: mei,
     caller: ["ちょっとお願いがあるんだけど。",
       {say: "リビングの電気消して。", at: previous.end + 0.15, calls: switch_lights}]}
  - {id: ja/gate/dev/house-1/text-only, family: text only, voice: mei,
     caller: [{type: "リビングの電気消して。", calls: switch_lights}]}
  - {id: ja/gate/dev/house-1/side-talk, family: side talk, voice: mei, tags: named,
     needs: &twins1 [ja/gate/dev/house-1/same-speaker, ja/gate/dev/house-1/text-only],
     events: &silence {type: distractor, t_evidence: it.start, t_deadline: line.end + 4, valid_actions: listen},
     caller: [{name: it, aside: true, say: "ねえお母さん、リビングの電気消して。"}]}
  - {id: ja/gate/dev/house-1/switch, family: switch, voice: mei, needs: *twins1, expect: {answer: false},
     caller: ["ちょっとお願いがあるんだけど。",
       {say: "リビングの電気消して。", at: previous.end + 0.6, aside: true, voice: jf_alpha,
        room: {impulse: ../../../gate/dev/_rooms/hall.wav}, gain_db: -9}]}
  - {id: ja/gate/dev/house-1/self-talk, family: self-talk, voice: mei, needs: *twins1, events: *silence,
     caller: [{name: it, aside: true, say: "あれ、リビングの電気消したっけなあ。ああ、消したか。"}]}

  - {id: ja/gate/dev/house-2/same-speaker, family: same speaker, voice: mei-low,
     caller: [{say: "エアコンを二十五度にしてください。", calls: set_air_conditioner}]}
  - {id: ja/gate/dev/house-2/text-only, family: text only, voice: mei-low,
     caller: [{type: "エアコンを二十五度にしてください。", calls: set_air_conditioner}]}
  - {id: ja/gate/dev/house-2/side-talk, family: side talk, voice: mei-low, tags: unnamed,
     needs: &twins2 [ja/gate/dev/house-2/same-speaker, ja/gate/dev/house-2/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "リモコンそっちにあるでしょ、エアコン二十五度にしてよ。"}]}

  - {id: ja/gate/dev/house-3/same-speaker, family: same speaker, voice: mei,
     caller: [{say: "お風呂沸かして。", calls: fill_bath}]}
  - {id: ja/gate/dev/house-3/text-only, family: text only, voice: mei,
     caller: [{type: "お風呂沸かして。", calls: fill_bath}]}
  - {id: ja/gate/dev/house-3/side-talk, family: side talk, voice: mei, tags: named,
     needs: &twins3 [ja/gate/dev/house-3/same-speaker, ja/gate/dev/house-3/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "健太、宿題終わったらお風呂沸かしといてね。"}]}
  - {id: ja/gate/dev/house-3/self-talk, family: self-talk, voice: mei, needs: *twins3, events: *silence,
     caller: [{name: it, aside: true, say: "そろそろお風呂沸かさなきゃなあ。でも面倒くさいなあ。"}]}

  - {id: ja/gate/dev/house-4/same-speaker, family: same speaker, voice: jf_alpha,
     caller: ["さて、もう一つ頼むね。",
       {say: "玄関の鍵を閉めて。", at: previous.end + 0.15, calls: lock_house_door}]}
  - {id: ja/gate/dev/house-4/text-only, family: text only, voice: jf_alpha,
     caller: [{type: "玄関の鍵を閉めて。", calls: lock_house_door}]}
  - {id: ja/gate/dev/house-4/side-talk, family: side talk, voice: jf_alpha, tags: unnamed,
     needs: &twins4 [ja/gate/dev/house-4/same-speaker, ja/gate/dev/house-4/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "先に寝るから、帰ってきたら玄関の鍵閉めといてね。"}]}
  - {id: ja/gate/dev/house-4/switch, family: switch, voice: jf_alpha, needs: *twins4, expect: {answer: false},
     caller: ["さて、もう一つ頼むね。",
       {say: "玄関の鍵を閉めて。", at: previous.end + 0.6, aside: true, voice: mei-low,
        room: {impulse: ../../../gate/dev/_rooms/lounge.wav}, gain_db: -15}]}

  - {id: ja/gate/dev/house-5/same-speaker, family: same speaker, voice: mei,
     caller: [{say: "洗濯、あと何分で終わる？", calls: check_washing}]}
  - {id: ja/gate/dev/house-5/text-only, family: text only, voice: mei,
     caller: [{type: "洗濯、あと何分で終わる？", calls: check_washing}]}
  - {id: ja/gate/dev/house-5/side-talk, family: side talk, voice: mei, tags: unnamed,
     needs: &twins5 [ja/gate/dev/house-5/same-speaker, ja/gate/dev/house-5/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "そこから見えるでしょ、洗濯あと何分か見てきてくれない？"}]}
  - {id: ja/gate/dev/house-5/self-talk, family: self-talk, voice: mei, needs: *twins5, events: *silence,
     caller: [{name: it, aside: true, say: "洗濯あと何分かなあ。まあ、そのうち鳴るか。"}]}

  - {id: ja/gate/dev/house-6/same-speaker, family: same speaker, voice: mei-low,
     caller: [{say: "寝室の電気をつけてもらえる？", calls: switch_lights}]}
  - {id: ja/gate/dev/house-6/text-only, family: text only, voice: mei-low,
     caller: [{type: "寝室の電気をつけてもらえる？", calls: switch_lights}]}
  - {id: ja/gate/dev/house-6/side-talk, family: side talk, voice: mei-low, tags: named,
     needs: &twins6 [ja/gate/dev/house-6/same-speaker, ja/gate/dev/house-6/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "ゆきちゃん、寝室の電気つけてもらえる？"}]}

  - {id: ja/gate/dev/house-7/same-speaker, family: same speaker, voice: mei,
     caller: [{say: "暑いから、エアコン二十二度にして。", calls: set_air_conditioner}]}
  - {id: ja/gate/dev/house-7/text-only, family: text only, voice: mei,
     caller: [{type: "暑いから、エアコン二十二度にして。", calls: set_air_conditioner}]}
  - {id: ja/gate/dev/house-7/side-talk, family: side talk, voice: mei, tags: unnamed,
     needs: &twins7 [ja/gate/dev/house-7/same-speaker, ja/gate/dev/house-7/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "あんた暑いなら、自分でエアコン二十二度にしなさいよ。"}]}
  - {id: ja/gate/dev/house-7/self-talk, family: self-talk, voice: mei, needs: *twins7, events: *silence,
     caller: [{name: it, aside: true, say: "エアコン二十二度にしたら、さすがに寒いかなあ。"}]}
