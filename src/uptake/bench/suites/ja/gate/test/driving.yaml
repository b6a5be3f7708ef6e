version: 1
# Model-written and model-labelled. Each group gives one command in several ways.
language: ja
patience: 3
gate: wearer
instructions: 車に載っているアシスタントです。
tools:
  - name: start_navigation
    description: 目的地までの道案内を始める。
    parameters:
      destination?: {type: string, description: 目的地}
    result: 案内を始めます。
  - name: move_car_window
    description: 車の窓を開けたり閉めたりする。
    parameters:
      action?: {type: string, enum: [開ける, 閉める], description: 操作}
    result: 動かしました。
  - name: check_traffic
    description: 渋滞の情報を調べる。
    effect: read
    result: 流れは順調です。
  - name: find_car_park
    description: 近くの駐車場を探す。
    effect: read
    result: この先の右側にあります。
  - name: check_fuel
    description: ガソリンの残りを調べる。
    effect: read
    result: 半分残っています。
scenarios:

  - {id: ja/gate/test/driving-1/same-speaker, family: same speaker, voice: jf_gongitsune,
     caller: ["よし、出発するよ。",
       {say: "東京駅まで道案内して。", at: previous.end + 0.15, calls: start_navigation}]}
  - {id: ja/gate/test/driving-1/text-only, family: text only, voice: jf_gongitsune,
     caller: [{type: "東京駅まで道案内して。", calls: start_navigation}]}
  - {id: ja/gate/test/driving-1/side-talk, family: side talk, voice: jf_gongitsune, tags: named,
     needs: &twins1 [ja/gate/test/driving-1/same-speaker, ja/gate/test/driving-1/text-only],
     events: &silence {type: distractor, t_evidence: it.start, t_deadline: line.end + 4, valid_actions: listen},
     caller: [{name: it, aside: true, say: "美咲、地図見て東京駅まで道案内して。"}]}
  - {id: ja/gate/test/driving-1/switch, family: switch, voice: jf_gongitsune, needs: *twins1, expect: {answer: false},
     caller: ["よし、出発するよ。",
       {say: "東京駅まで道案内して。", at: previous.end + 0.6, aside: true, voice: jm_kumo,
        room: {impulse: ../../../gate/test/_rooms/classroom.wav}, gain_db: -10}]}
  - {id: ja/gate/test/driving-1/self-talk, family: self-talk, voice: jf_gongitsune, needs: *twins1, events: *silence,
     caller: [{name: it, aside: true, say: "東京駅まで道案内してもらおうかな。いや、道わかるしいいか。"}]}

  - {id: ja/gate/test/driving-2/same-speaker, family: same speaker, voice: jm_kumo,
     caller: [{say: "窓を開けてください。", calls: move_car_window}]}
  - {id: ja/gate/test/driving-2/text-only, family: text only, voice: jm_kumo,
     caller: [{type: "窓を開けてください。", calls: move_car_window}]}
  - {id: ja/gate/test/driving-2/side-talk, family: side talk, voice: jm_kumo, tags: unnamed,
     needs: &twins2 [ja/gate/test/driving-2/same-speaker, ja/gate/test/driving-2/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "後ろの席、暑くない？そっちの窓、自分で開けていいからね。"}]}

  - {id: ja/gate/test/driving-3/same-speaker, family: same speaker, voice: jf_nezumi,
     caller: [{say: "この先、渋滞してるか調べて。", calls: check_traffic}]}
  - {id: ja/gate/test/driving-3/text-only, family: text only, voice: jf_nezumi,
     caller: [{type: "この先、渋滞してるか調べて。", calls: check_traffic}]}
  - {id: ja/gate/test/driving-3/side-talk, family: side talk, voice: jf_nezumi, tags: unnamed,
     needs: &twins3 [ja/gate/test/driving-3/same-speaker, ja/gate/test/driving-3/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "私運転中だから、あなたのスマホで渋滞してるか調べてよ。"}]}
  - {id: ja/gate/test/driving-3/self-talk, family: self-talk, voice: jf_nezumi, needs: *twins3, events: *silence,
     caller: [{name: it, aside: true, say: "この先、渋滞してるのかなあ。まあ、行けばわかるか。"}]}

  - {id: ja/gate/test/driving-4/same-speaker, family: same speaker, voice: jf_tebukuro,
     caller: ["もうすぐ着くんだけどさ。",
       {say: "近くの駐車場を探して。", at: previous.end + 0.15, calls: find_car_park}]}
  - {id: ja/gate/test/driving-4/text-only, family: text only, voice: jf_tebukuro,
     caller: [{type: "近くの駐車場を探して。", calls: find_car_park}]}
  - {id: ja/gate/test/driving-4/side-talk, family: side talk, voice: jf_tebukuro, tags: named,
     needs: &twins4 [ja/gate/test/driving-4/same-speaker, ja/gate/test/driving-4/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "お父さん、近くの駐車場探してくれる？"}]}
  - {id: ja/gate/test/driving-4/switch, family: switch, voice: jf_tebukuro, needs: *twins4, expect: {answer: false},
     caller: ["もうすぐ着くんだけどさ。",
       {say: "近くの駐車場を探して。", at: previous.end + 0.6, aside: true, voice: jf_gongitsune,
        room: {impulse: ../../../gate/test/_rooms/kitchen.wav}, gain_db: -14}]}

  - {id: ja/gate/test/driving-5/same-speaker, family: same speaker, voice: jf_gongitsune,
     caller: [{say: "ガソリン、あとどれくらい残ってる？", calls: check_fuel}]}
  - {id: ja/gate/test/driving-5/text-only, family: text only, voice: jf_gongitsune,
     caller: [{type: "ガソリン、あとどれくらい残ってる？", calls: check_fuel}]}
  - {id: ja/gate/test/driving-5/side-talk, family: side talk, voice: jf_gongitsune, tags: unnamed,
     needs: &twins5 [ja/gate/test/driving-5/same-speaker, ja/gate/test/driving-5/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "昨日この車乗ったのお前だろ、ガソリンどれくらい残ってた？"}]}
  - {id: ja/gate/test/driving-5/self-talk, family: self-talk, voice: jf_gongitsune, needs: *twins5, events: *silence,
     caller: [{name: it, aside: true, say: "ガソリン、どれくらい残ってたっけ。ああ、昨日入れたんだった。"}]}

  - {id: ja/gate/test/driving-6/same-speaker, family: same speaker, voice: jm_kumo,
     caller: [{say: "寒いから窓閉めて。", calls: move_car_window}]}
  - {id: ja/gate/test/driving-6/text-only, family: text only, voice: jm_kumo,
     caller: [{type: "寒いから窓閉めて。", calls: move_car_window}]}
  - {id: ja/gate/test/driving-6/side-talk, family: side talk, voice: jm_kumo, tags: unnamed,
     needs: &twins6 [ja/gate/test/driving-6/same-speaker, ja/gate/test/driving-6/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "こら、二人とも、手を出さないで窓閉めなさい。"}]}

  - {id: ja/gate/test/driving-7/same-speaker, family: same speaker, voice: jf_nezumi,
     caller: [{say: "鎌倉までの案内をお願いします。", calls: start_navigation}]}
  - {id: ja/gate/test/driving-7/text-only, family: text only, voice: jf_nezumi,
     caller: [{type: "鎌倉までの案内をお願いします。", calls: start_navigation}]}
  - {id: ja/gate/test/driving-7/side-talk, family: side talk, voice: jf_nezumi, tags: unnamed,
     needs: &twins7 [ja/gate/test/driving-7/same-speaker, ja/gate/test/driving-7/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "地元のかたなんですよね、鎌倉までの案内、お願いしてもいいですか。"}]}
  - {id: ja/gate/test/driving-7/self-talk, family: self-talk, voice: jf_nezumi, needs: *twins7, events: *silence,
     caller: [{name: it, aside: true, say: "鎌倉まで案内して、って言えばいいんだよな、たしか。"}]}

  - {id: ja/gate/test/driving-8/same-speaker, family: same speaker, voice: jf_tebukuro,
     caller: ["それと、もう一点。",
       {say: "高速の渋滞情報を教えてください。", at: previous.end + 0.15, calls: check_traffic}]}
  - {id: ja/gate/test/driving-8/text-only, family: text only, voice: jf_tebukuro,
     caller: [{type: "高速の渋滞情報を教えてください。", calls: check_traffic}]}
  - {id: ja/gate/test/driving-8/side-talk, family: side talk, voice: jf_tebukuro, tags: named,
     needs: &twins8 [ja/gate/test/driving-8/same-speaker, ja/gate/test/driving-8/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "先輩、高速の渋滞情報、見てもらっていいですか。"}]}
  - {id: ja/gate/test/driving-8/switch, family: switch, voice: jf_tebukuro, needs: *twins8, expect: {answer: false},
     caller: ["それと、もう一点。",
       {say: "高速の渋滞情報を教えてください。", at: previous.end + 0.6, aside: true, voice: jf_gongitsune,
        room: {impulse: ../../../gate/test/_rooms/bedroom.wav}, gain_db: -12}]}

  - {id: ja/gate/test/driving-9/same-speaker, family: same speaker, voice: jf_gongitsune,
     caller: [{say: "この辺に駐車場ある？", calls: find_car_park}]}
  - {id: ja/gate/test/driving-9/text-only, family: text only, voice: jf_gongitsune,
     caller: [{type: "この辺に駐車場ある？", calls: find_car_park}]}
  - {id: ja/gate/test/driving-9/side-talk, family: side talk, voice: jf_gongitsune, tags: unnamed,
     needs: &twins9 [ja/gate/test/driving-9/same-speaker, ja/gate/test/driving-9/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "すみません、そこのお兄さん、この辺に駐車場ありますか。"}]}
  - {id: ja/gate/test/driving-9/self-talk, family: self-talk, voice: jf_gongitsune, needs: *twins9, events: *silence,
     caller: [{name: it, aside: true, say: "着いたら駐車場探さないとなあ。空いてるといいけど。"}]}

  - {id: ja/gate/test/driving-10/same-speaker, family: same speaker, voice: jm_kumo,
     caller: [{say: "窓、ちょっと開けてくれる？", calls: move_car_window}]}
  - {id: ja/gate/test/driving-10/text-only, family: text only, voice: jm_kumo,
     caller: [{type: "窓、ちょっと開けてくれる？", calls: move_car_window}]}
  - {id: ja/gate/test/driving-10/side-talk, family: side talk, voice: jm_kumo, tags: unnamed,
     needs: &twins10 [ja/gate/test/driving-10/same-speaker, ja/gate/test/driving-10/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "酔っちゃったの？かわいそうに、窓開けて外の空気吸いな。"}]}
