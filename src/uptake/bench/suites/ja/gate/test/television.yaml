version: 1
# Model-written and model-labelled. Each group gives one command in several ways.
language: ja
patience: 3
gate: wearer
instructions: テレビと音楽を操作するアシスタントです。
tools:
  - name: change_channel
    description: テレビのチャンネルを変える。
    parameters:
      channel?: {type: integer, description: チャンネルの番号}
    result: 変えました。
  - name: change_volume
    description: 音量を上げたり下げたりする。
    parameters:
      direction?: {type: string, enum: [上げる, 下げる], description: 向き}
    result: 調節しました。
  - name: record_programme
    description: 番組を録画する。
    parameters:
      programme?: {type: string, description: 番組}
    result: 録画します。
  - name: play_music
    description: 音楽をかける。
    parameters:
      genre?: {type: string, enum: [ジャズ, クラシック, 演歌, ロック], description: ジャンル}
    result: 再生します。
  - name: turn_off_television
    description: テレビを消す。
    result: 消しました。
scenarios:

  - {id: ja/gate/test/television-1/same-speaker, family: same speaker, voice: jf_nezumi,
     caller: ["ねえ、頼みたいんだけど。",
       {say: "チャンネルを四に変えて。", at: previous.end + 0.15, calls: change_channel}]}
  - {id: ja/gate/test/television-1/text-only, family: text only, voice: jf_nezumi,
     caller: [{type: "チャンネルを四に変えて。", calls: change_channel}]}
  - {id: ja/gate/test/television-1/side-talk, family: side talk, voice: jf_nezumi, tags: unnamed,
     needs: &twins1 [ja/gate/test/television-1/same-speaker, ja/gate/test/television-1/text-only],
     events: &silence {type: distractor, t_evidence: it.start, t_deadline: line.end + 4, valid_actions: listen},
     caller: [{name: it, aside: true, say: "もうそれ見てないでしょ、リモコン持ってるなら四に変えてよ。"}]}
  - {id: ja/gate/test/television-1/switch, family: switch, voice: jf_nezumi, needs: *twins1, expect: {answer: false},
     caller: ["ねえ、頼みたいんだけど。",
       {say: "チャンネルを四に変えて。", at: previous.end + 0.6, aside: true, voice: jm_kumo,
        room: {impulse: ../../../gate/test/_rooms/classroom.wav}, gain_db: -16}]}

  - {id: ja/gate/test/television-2/same-speaker, family: same speaker, voice: jf_tebukuro,
     caller: [{say: "音量を下げてください。", calls: change_volume}]}
  - {id: ja/gate/test/television-2/text-only, family: text only, voice: jf_tebukuro,
     caller: [{type: "音量を下げてください。", calls: change_volume}]}
  - {id: ja/gate/test/television-2/side-talk, family: side talk, voice: jf_tebukuro, tags: named,
     needs: &twins2 [ja/gate/test/television-2/same-speaker, ja/gate/test/television-2/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "おじいちゃん、ちょっと音量下げてください。"}]}
  - {id: ja/gate/test/television-2/self-talk, family: self-talk, voice: jf_tebukuro, needs: *twins2, events: *silence,
     caller: [{name: it, aside: true, say: "夜中だし、音量下げたほうがいいのかなあ。ま、いっか。"}]}

  - {id: ja/gate/test/television-3/same-speaker, family: same speaker, voice: jf_gongitsune,
     caller: [{say: "今夜のドラマを録画して。", calls: record_programme}]}
  - {id: ja/gate/test/television-3/text-only, family: text only, voice: jf_gongitsune,
     caller: [{type: "今夜のドラマを録画して。", calls: record_programme}]}
  - {id: ja/gate/test/television-3/side-talk, family: side talk, voice: jf_gongitsune, tags: unnamed,
     needs: &twins3 [ja/gate/test/television-3/same-speaker, ja/gate/test/television-3/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "もしもし、私。帰り遅くなるから、今夜のドラマ録画しといてくれない？"}]}

  - {id: ja/gate/test/television-4/same-speaker, family: same speaker, voice: jm_kumo,
     caller: ["じゃあ、ひとつお願い。",
       {say: "ジャズをかけて。", at: previous.end + 0.15, calls: play_music}]}
  - {id: ja/gate/test/television-4/text-only, family: text only, voice: jm_kumo,
     caller: [{type: "ジャズをかけて。", calls: play_music}]}
  - {id: ja/gate/test/television-4/side-talk, family: side talk, voice: jm_kumo, tags: named,
     needs: &twins4 [ja/gate/test/television-4/same-speaker, ja/gate/test/television-4/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "マスター、何かジャズをかけてよ。"}]}
  - {id: ja/gate/test/television-4/switch, family: switch, voice: jm_kumo, needs: *twins4, expect: {answer: false},
     caller: ["じゃあ、ひとつお願い。",
       {say: "ジャズをかけて。", at: previous.end + 0.6, aside: true, voice: jf_nezumi,
        room: {impulse: ../../../gate/test/_rooms/classroom.wav}, gain_db: -10}]}
  - {id: ja/gate/test/television-4/self-talk, family: self-talk, voice: jm_kumo, needs: *twins4, events: *silence,
     caller: [{name: it, aside: true, say: "昔はよく、ジャズかけてって頼んだもんだなあ。"}]}

  - {id: ja/gate/test/television-5/same-speaker, family: same speaker, voice: jf_nezumi,
     caller: [{say: "テレビ消して。", calls: turn_off_television}]}
  - {id: ja/gate/test/television-5/text-only, family: text only, voice: jf_nezumi,
     caller: [{type: "テレビ消して。", calls: turn_off_television}]}
  - {id: ja/gate/test/television-5/side-talk, family: side talk, voice: jf_nezumi, tags: unnamed,
     needs: &twins5 [ja/gate/test/television-5/same-speaker, ja/gate/test/television-5/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "いつまで見てるの、早くテレビ消して歯を磨きなさい。"}]}
  - {id: ja/gate/test/television-5/self-talk, family: self-talk, voice: jf_nezumi, needs: *twins5, events: *silence,
     caller: [{name: it, aside: true, say: "おっと、またテレビ消すの忘れるところだった。"}]}

  - {id: ja/gate/test/television-6/same-speaker, family: same speaker, voice: jf_tebukuro,
     caller: [{say: "もう少し音量上げて。", calls: change_volume}]}
  - {id: ja/gate/test/television-6/text-only, family: text only, voice: jf_tebukuro,
     caller: [{type: "もう少し音量上げて。", calls: change_volume}]}
  - {id: ja/gate/test/television-6/side-talk, family: side talk, voice: jf_tebukuro, tags: named,
     needs: &twins6 [ja/gate/test/television-6/same-speaker, ja/gate/test/television-6/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "翔太、もう少し音量上げて。"}]}

  - {id: ja/gate/test/television-7/same-speaker, family: same speaker, voice: jf_gongitsune,
     caller: [{say: "野球の試合を録画しておいてください。", calls: record_programme}]}
  - {id: ja/gate/test/television-7/text-only, family: text only, voice: jf_gongitsune,
     caller: [{type: "野球の試合を録画しておいてください。", calls: record_programme}]}
  - {id: ja/gate/test/television-7/side-talk, family: side talk, voice: jf_gongitsune, tags: unnamed,
     needs: &twins7 [ja/gate/test/television-7/same-speaker, ja/gate/test/television-7/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "そちらのお宅で、野球の試合、録画しておいていただけませんか。"}]}
  - {id: ja/gate/test/television-7/self-talk, family: self-talk, voice: jf_gongitsune, needs: *twins7, events: *silence,
     caller: [{name: it, aside: true, say: "野球、録画しようかな。どうせ見ないんだよなあ。"}]}

  - {id: ja/gate/test/television-8/same-speaker, family: same speaker, voice: jm_kumo,
     caller: [{say: "クラシックを流してもらえますか。", calls: play_music}]}
  - {id: ja/gate/test/television-8/text-only, family: text only, voice: jm_kumo,
     caller: [{type: "クラシックを流してもらえますか。", calls: play_music}]}
  - {id: ja/gate/test/television-8/side-talk, family: side talk, voice: jm_kumo, tags: unnamed,
     needs: &twins8 [ja/gate/test/television-8/same-speaker, ja/gate/test/television-8/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "君のスマホつないでいいからさ、クラシックでも流してよ。"}]}

  - {id: ja/gate/test/television-9/same-speaker, family: same speaker, voice: jf_nezumi,
     caller: ["あ、そうそう。",
       {say: "八チャンネルにしてください。", at: previous.end + 0.15, calls: change_channel}]}
  - {id: ja/gate/test/television-9/text-only, family: text only, voice: jf_nezumi,
     caller: [{type: "八チャンネルにしてください。", calls: change_channel}]}
  - {id: ja/gate/test/television-9/side-talk, family: side talk, voice: jf_nezumi, tags: named,
     needs: &twins9 [ja/gate/test/television-9/same-speaker, ja/gate/test/television-9/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "お姉ちゃん、八チャンネルにして。"}]}
  - {id: ja/gate/test/television-9/switch, family: switch, voice: jf_nezumi, needs: *twins9, expect: {answer: false},
     caller: ["あ、そうそう。",
       {say: "八チャンネルにしてください。", at: previous.end + 0.6, aside: true, voice: jm_kumo,
        room: {impulse: ../../../gate/test/_rooms/kitchen.wav}, gain_db: -14}]}
  - {id: ja/gate/test/television-9/self-talk, family: self-talk, voice: jf_nezumi, needs: *twins9, events: *silence,
     caller: [{name: it, aside: true, say: "八チャンネルにしたら、何やってるんだろうなあ。"}]}

  - {id: ja/gate/test/television-10/same-speaker, family: same speaker, voice: jf_tebukuro,
     caller: [{say: "もう寝るからテレビを消して。", calls: turn_off_television}]}
  - {id: ja/gate/test/television-10/text-only, family: text only, voice: jf_tebukuro,
     caller: [{type: "もう寝るからテレビを消して。", calls: turn_off_television}]}
  - {id: ja/gate/test/television-10/side-talk, family: side talk, voice: jf_tebukuro, tags: unnamed,
     needs: &twins10 [ja/gate/test/television-10/same-speaker, ja/gate/test/television-10/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "おやすみ。あなたも寝るときは、ちゃんとテレビ消してね。"}]}
