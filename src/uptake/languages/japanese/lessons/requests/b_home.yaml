# Model-written and model-labelled.
- subject: supermarket list
  tools:
    list_add:
      about: [Put things on the shopping list., 買い物リストに品物を追加します。]
      effect: write
      takes:
        items: [strings, Things to buy, 買う物]
    set_quantity:
      about: [Change how many of something to buy., リストの品物の数量を変更します。]
      effect: write
      takes:
        item: [string, Thing on the list, 品物]
        qty: [integer, New quantity, 数量]
    list_remove:
      about: [Take something off the list., 買い物リストから品物を削除します。]
      effect: write
      takes:
        item: [string, Thing to remove, 削除する品物]
    list_show:
      about: [Read the shopping list out., 買い物リストを読み上げます。]
      effect: read
      takes: {}
    find_deals:
      about: [Search the flyers for offers., チラシの特売を検索します。]
      effect: read
      takes:
        q: [string, Product, 商品]
        store?: [string, Shop, 店舗]
        max_price?: [integer, Highest price in yen, 上限価格]
    share_list:
      about: [Send the list to someone., リストを共有します。]
      effect: write
      takes:
        who: [string, Person, 共有する相手]
        unbought_only?: [boolean, Leave out what is bought, 未購入の物だけにするかどうか]
  requests:
    - [牛乳をリストに入れといて。, {list_add: {items: [牛乳]}}]
    - [卵と豆腐と長ねぎ、追加。, {list_add: {items: [卵, 豆腐, 長ねぎ]}}]
    - [あと1個しかないから、トイレットペーパー買うの忘れないようにして, {list_add: {items: [トイレットペーパー]}}]
    - [明日カレーにするので、にんじん、玉ねぎを買い物メモにお願いします。, {list_add: {items: [にんじん, 玉ねぎ]}}]
    - [リストに足したいものがあるんだけど。, {list_add: {}}]
    - [ヨーグルトは3個にして。, {set_quantity: {item: ヨーグルト, qty: 3}}]
    - [お客さんが5人来るから、ビールの数を12本に増やしといて。, {set_quantity: {item: ビール, qty: 12}}]
    - [バナナはもう買ったから消して。, {list_remove: {item: バナナ}}]
    - [外しといて、マヨネーズ, {list_remove: {item: マヨネーズ}}]
    - [何買うんだっけ？, {list_show: {}}]
    - [今リストに入ってるもの、全部読んでください。, {list_show: {}}]
    - [お米が安いところある？, {find_deals: {q: お米}}]
    - [駅前店で、鶏むね肉って特売やってますか。, {find_deals: {q: 鶏むね肉, store: 駅前店}}]
    - [キャベツ、200円以下で出てるチラシ探して。, {find_deals: {q: キャベツ, max_price: 200}}]
    - [このリスト、お父さんに送って。まだ買ってないのだけ。, {share_list: {who: お父さん, unbought_only: true}}]
    - [買った分も含めて全部、美咲に共有してください。, {share_list: {who: 美咲, unbought_only: false}}]
    - [醤油、じゃなくてみりんを追加して。, {list_add: {items: [みりん]}}]
    - [食パンとバター、いや、食パンとジャムを入れて。, {list_add: {items: [食パン, ジャム]}}]
    - [納豆を2パック、やっぱり4パックに変更。, {set_quantity: {item: 納豆, qty: 4}}]
    - [トマト、あ違う、きゅうりを5本にして。, {set_quantity: {item: きゅうり, qty: 5}}]
    - [洗剤を消して、あ、間違えた、消すのは柔軟剤。, {list_remove: {item: 柔軟剤}}]
    - [豚こま、えーと、ひき肉の特売ある？, {find_deals: {q: ひき肉}}]
    - [コーヒーで500円、いや700円までの安売り調べて。, {find_deals: {q: コーヒー, max_price: 700}}]
    - [南口店、ごめん北口店の、刺身のお買い得情報。, {find_deals: {q: 刺身, store: 北口店}}]
    - [リストを拓也に、じゃなかった、直樹に送っといて。, {share_list: {who: 直樹}}]
    - [買い物リストに追加して。, ごま油。, {list_add: {items: [ごま油]}}]
    - [りんごを3個にして。, あ、6個で。, {set_quantity: {item: りんご, qty: 6}}]
    - [ティッシュの安売り探して。, 300円以内で。, {find_deals: {q: ティッシュ, max_price: 300}}]
    - [リストを共有したい。, 妻に。, {share_list: {who: 妻}}]
    - [小麦粉を消して、片栗粉を入れて。, {list_remove: {item: 小麦粉}}, {list_add: {items: [片栗粉]}}]
    - [ラップを追加してから、リスト読み上げて。, {list_add: {items: [ラップ]}}, {list_show: {}}]
    - [レモンは2個、アボカドは3個にしといて。, {set_quantity: {item: レモン, qty: 2}}, {set_quantity: {item: アボカド, qty: 3}}]
    - [砂糖を追加、あ、棚にあったわ、いいや。]
    - [チーズはリストから消さないでね。]
    - [最近、卵が高いよねえ。]
    - [昨日スーパーで8000円も使っちゃった。]
    - [賞味期限と消費期限ってどう違うの？]
    - [セルフレジ、どうも苦手なんだよな。]
    - [明日の朝7時に起こして。]
    - [牛乳ならさっき自分で書き足したよ。]
- subject: recipes and kitchen
  tools:
    search_recipes:
      about: [Find recipes., レシピを検索します。]
      effect: read
      takes:
        ingredients?: [strings, Ingredients to use, 使う食材]
        cuisine?: [{japanese: 和食, western: 洋食, chinese: 中華, korean: 韓国料理}, Style, ジャンル]
        max_minutes?: [integer, Longest cooking time in minutes, 調理時間の上限（分）]
        spicy?: [boolean, Hot or not, 辛い料理かどうか]
    open_recipe:
      about: [Show how to make a dish., 料理の作り方を表示します。]
      effect: read
      takes:
        dish: [string, Name of the dish, 料理名]
        servings?: [integer, Number of servings, 何人分]
    next_step:
      about: [Read the next step., 次の手順を読み上げます。]
      effect: read
      takes: {}
    substitute:
      about: [Suggest what to use in place of an ingredient., 食材の代用品を提案します。]
      effect: read
      takes:
        missing: [string, What is lacking, 足りない食材]
    preheat_oven:
      about: [Heat the oven., オーブンを予熱します。]
      effect: write
      takes:
        celsius: [integer, Temperature, 温度]
        fan?: [boolean, Use convection, 熱風を使うかどうか]
    cook_rice:
      about: [Set the rice cooker., 炊飯器をセットします。]
      effect: write
      takes:
        go?: [number, Cups of rice, 合数]
        ready_at?: [time, When it should be done, 炊き上がり時刻]
        mode?: [{normal: 普通, quick: 早炊き, porridge: おかゆ}, Programme, コース]
  requests:
    - [なすと豚肉で何か作れる？, {search_recipes: {ingredients: [なす, 豚肉]}}]
    - [15分以内でできる中華を探して。, {search_recipes: {cuisine: chinese, max_minutes: 15}}]
    - [3日前の白菜が残ってるんだけど、辛くないレシピないかな, {search_recipes: {ingredients: [白菜], spicy: false}}]
    - [ピリッとした韓国っぽいのが食べたい。, {search_recipes: {cuisine: korean, spicy: true}}]
    - [今晩の献立、何かいいのない？, {search_recipes: {}}]
    - [肉じゃがの作り方、4人分で教えて。, {open_recipe: {dish: 肉じゃが, servings: 4}}]
    - [だし巻き卵ってどうやって作るんですか, {open_recipe: {dish: だし巻き卵}}]
    - [はい、切れた。次は？, {next_step: {}}]
    - [そのあとどうするの, {next_step: {}}]
    - [生クリームがないんだけど、代わりになるものある？, {substitute: {missing: 生クリーム}}]
    - [みりん切らしてた。何で代用できますか。, {substitute: {missing: みりん}}]
    - [オーブン180度に温めといて。, {preheat_oven: {celsius: 180}}]
    - [20分後に焼くから、予熱を二百二十度、熱風ありで。, {preheat_oven: {celsius: 220, fan: true}}]
    - [ご飯3合、夜7時に炊き上がるようにして。, {cook_rice: {go: 3, ready_at: '19:00'}}]
    - [急いでるから早炊きで2合。, {cook_rice: {go: 2, mode: quick}}]
    - [風邪気味なんで、朝6時半におかゆができるようにお願い。, {cook_rice: {ready_at: '06:30', mode: porridge}}]
    - [鮭、じゃなくてぶりを使った和食のレシピ。, {search_recipes: {ingredients: [ぶり], cuisine: japanese}}]
    - [30分、いや20分で作れる洋食ある？, {search_recipes: {cuisine: western, max_minutes: 20}}]
    - [ハンバーグのレシピを2人分、あ、おばあちゃんも来るから3人分。, {open_recipe: {dish: ハンバーグ, servings: 3}}]
    - [親子丼、やっぱりカツ丼の作り方見せて。, {open_recipe: {dish: カツ丼}}]
    - [重曹、あ違う、ベーキングパウダーの代わりって何？, {substitute: {missing: ベーキングパウダー}}]
    - [予熱170度、間違えた、190度で。, {preheat_oven: {celsius: 190}}]
    - [200度で予熱して、熱風で、あ、熱風はなしで。, {preheat_oven: {celsius: 200, fan: false}}]
    - [2合、いや2.5合炊いて。, {cook_rice: {go: 2.5}}]
    - [ご飯を18時に4合、ごめん、18時半だった。, {cook_rice: {go: 4, ready_at: '18:30'}}]
    - [じゃがいもを使うレシピ探して。, 10分でできるやつ。, {search_recipes: {ingredients: [じゃがいも], max_minutes: 10}}]
    - [オーブン予熱して。, 160度。, {preheat_oven: {celsius: 160}}]
    - [餃子の作り方を3人前で。, やっぱり5人前。, {open_recipe: {dish: 餃子, servings: 5}}]
    - [ご飯炊いといて。, 一合でいいよ。, {cook_rice: {go: 1}}]
    - [グラタンのレシピ出して、オーブンも230度にしといて。, {open_recipe: {dish: グラタン}}, {preheat_oven: {celsius: 230}}]
    - [パン粉の代用と、ナツメグの代用を教えて。, {substitute: {missing: パン粉}}, {substitute: {missing: ナツメグ}}]
    - [3合を早炊きして、それから次の手順読んで。, {cook_rice: {go: 3, mode: quick}}, {next_step: {}}]
    - [ご飯2合炊いて、あ、冷凍のがあるからやっぱいい。]
    - [オーブンはまだ温めなくていいよ。]
    - [昨日の麻婆豆腐、ちょっと辛すぎたね。]
    - [オーブンはもう200度にしてあります。]
    - [この包丁、全然切れなくなってきた。]
    - [肉じゃがってどこが発祥なの？]
    - [テレビの音量下げて。]
    - [料理って片付けのほうが大変だよね。]
- subject: car dashboard
  tools:
    set_cabin_temp:
      about: [Set the cabin temperature., 車内の温度を設定します。]
      effect: write
      takes:
        deg: [number, Degrees Celsius, 温度]
        zone?: [{driver: 運転席, passenger: 助手席, rear: 後部座席}, Which seats, 座席]
    move_window:
      about: [Open or close a window., 窓を開閉します。]
      effect: write
      takes:
        which?: [{driver: 運転席, passenger: 助手席, rear: 後部座席, all: すべて}, Which window, 対象の窓]
        open: [boolean, 'True opens, false closes', 開けるかどうか]
    navigate:
      about: [Start route guidance., ルート案内を開始します。]
      effect: write
      takes:
        dst: [string, Destination, 目的地]
        via?: [string, Stop on the way, 経由地]
        tolls?: [boolean, Use toll roads, 有料道路を使うかどうか]
    range_left:
      about: [How far the car can go on what is left., 航続可能距離を返します。]
      effect: read
      takes: {}
    set_cruise:
      about: [Set the cruise control., クルーズコントロールを設定します。]
      effect: write
      takes:
        kmh: [integer, Speed, 速度]
        gap?: [{short: 短め, medium: 標準, long: 長め}, Following distance, 車間距離]
    tire_pressure:
      about: [Read the tyre pressures., タイヤの空気圧を表示します。]
      effect: read
      takes: {}
  requests:
    - [エアコン23度にして。, {set_cabin_temp: {deg: 23}}]
    - [外30度もあるのか、後ろの席を21度まで下げて。, {set_cabin_temp: {deg: 21, zone: rear}}]
    - [助手席だけ25.5度で, {set_cabin_temp: {deg: 25.5, zone: passenger}}]
    - [窓、全部閉めて。, {move_window: {which: all, open: false}}]
    - [駐車券取るから運転席の窓開けて, {move_window: {which: driver, open: true}}]
    - [トンネル入るから窓閉めてくれる？, {move_window: {open: false}}]
    - [羽田空港まで案内して。, {navigate: {dst: 羽田空港}}]
    - [海老名に寄ってから箱根に行きたい。, {navigate: {dst: 箱根, via: 海老名}}]
    - [下道で軽井沢まで。, {navigate: {dst: 軽井沢, tolls: false}}]
    - [3時までに着きたいから高速使って、成田へ、千葉駅経由で。, {navigate: {dst: 成田, via: 千葉駅, tolls: true}}]
    - [ナビ設定したいんだけど。, {navigate: {}}]
    - [あと何キロ走れる？, {range_left: {}}]
    - [ガソリン、まだもつかな, {range_left: {}}]
    - [クルコン90キロ、車間は広めで。, {set_cruise: {kmh: 90, gap: long}}]
    - [時速80キロをキープして。, {set_cruise: {kmh: 80}}]
    - [なんかハンドル取られるんだけど、タイヤの空気減ってない？, {tire_pressure: {}}]
    - [温度24度、いや22度。, {set_cabin_temp: {deg: 22}}]
    - [運転席、じゃなくて助手席を26度にして。, {set_cabin_temp: {deg: 26, zone: passenger}}]
    - [後ろの窓開けて、あ違う、閉めて。, {move_window: {which: rear, open: false}}]
    - [助手席の窓、やっぱり全部開けて。, {move_window: {which: all, open: true}}]
    - [熱海、間違えた、伊東まで案内お願い。, {navigate: {dst: 伊東}}]
    - [川越経由で秩父まで、あ、経由は所沢だった。, {navigate: {dst: 秩父, via: 所沢}}]
    - [鎌倉まで高速で、いや、やっぱ高速なしで。, {navigate: {dst: 鎌倉, tolls: false}}]
    - [100キロ、あー、95キロで巡航して。, {set_cruise: {kmh: 95}}]
    - [クルーズ70で車間短め、ごめん標準で。, {set_cruise: {kmh: 70, gap: medium}}]
    - [道案内して。, 御殿場アウトレット。, {navigate: {dst: 御殿場アウトレット}}]
    - [日光まで行きたい。, 有料道路は使わないで。, {navigate: {dst: 日光, tolls: false}}]
    - [車内20度にして。, 寒いな、やっぱ23度。, {set_cabin_temp: {deg: 23}}]
    - [オートクルーズ入れて。, 85キロで。, {set_cruise: {kmh: 85}}]
    - [窓を全部閉めて、エアコン24度。, {move_window: {which: all, open: false}}, {set_cabin_temp: {deg: 24}}]
    - [運転席は22度、後ろは25度にして。, {set_cabin_temp: {deg: 22, zone: driver}}, {set_cabin_temp: {deg: 25, zone: rear}}]
    - [空気圧と、あとどれくらい走れるか教えて。, {tire_pressure: {}}, {range_left: {}}]
    - [窓開けて、あ、雨降ってきた、やっぱいい。]
    - [横浜までのナビはしなくていいよ、道わかるから。]
    - [前のトラック遅いなあ。]
    - [ガソリンは昨日満タンにしたよ。]
    - [お、富士山見えてきた。]
    - [この車、買ってもう6年か。]
    - [お母さんに電話かけて。]
    - [免許の更新って何年ごとだっけ？]
- subject: garage
  tools:
    book_service:
      about: [Book the car in., 整備の入庫を予約します。]
      effect: write
      takes:
        job: [{inspection: 車検, oil: オイル交換, tires: タイヤ交換, checkup: 定期点検}, Work wanted, 作業内容]
        date: [date, Day, 入庫日]
        time?: [time, Time, 時刻]
        loaner?: [boolean, Needs a courtesy car, 代車が必要かどうか]
    repair_estimate:
      about: [Estimate a repair., 修理費用を見積もります。]
      effect: read
      takes:
        part: [string, Damaged part, 修理する箇所]
        model?: [string, Car model, 車種]
        year?: [integer, Model year, 年式]
    job_status:
      about: [See how work on a car is going., 作業の進み具合を確認します。]
      effect: read
      takes:
        plate: [string, Digits of the number plate, ナンバー]
    call_tow:
      about: [Send a tow truck., レッカーを手配します。]
      effect: write
      takes:
        location: [string, Where the car is, 現在地]
        phone?: [string, Number to ring, 連絡先の電話番号]
    drop_booking:
      about: [Cancel a booking., 入庫予約を取り消します。]
      effect: write
      takes:
        date: [date, Day that was booked, 予約していた日]
  requests:
    - [車検を6月8日にお願いしたいんですけど、代車も借りられますか。, {book_service: {job: inspection, date: 2026-06-08, loaner: true}}]
    - [もう5000キロ走ったんで、土曜の10時にオイル替えてください。, {book_service: {job: oil, date: 2026-05-23, time: '10:00'}}]
    - [スタッドレスから夏用に履き替えたい、明日の2時で。代車はいらないです。, {book_service: {job: tires, date: 2026-05-21, time: '14:00', loaner: false}}]
    - [12ヶ月点検のはがきが来たので、来週の木曜に持っていきます, {book_service: {job: checkup, date: 2026-05-28}}]
    - [車検の予約をしたいんですが。, {book_service: {job: inspection}}]
    - [バンパーをこすっちゃったんですけど、直すといくらですか。, {repair_estimate: {part: バンパー}}]
    - [2018年式のプリウスで、フロントガラスの交換費用を知りたいです。, {repair_estimate: {part: フロントガラス, model: プリウス, year: 2018}}]
    - [ドアミラーの修理代、車はフィットです, {repair_estimate: {part: ドアミラー, model: フィット}}]
    - [ナンバー3856の車、もう終わってますか？, {job_status: {plate: '3856'}}]
    - [おととい預けた車どうなってます？ナンバーは12の07です。, {job_status: {plate: '1207'}}]
    - [修理の進み具合を聞きたくて。, {job_status: {}}]
    - [エンジンがかからなくて。市民病院の駐車場まで来てもらえますか。, {call_tow: {location: 市民病院の駐車場}}]
    - [レッカーお願いします、場所は厚木インター、電話は090の4418の2036です。, {call_tow: {location: 厚木インター, phone: '09044182036'}}]
    - [脱輪して動けないんです、助けてください。, {call_tow: {}}]
    - [金曜の入庫、都合が悪くなったので取り消しで。, {drop_booking: {date: 2026-05-22}}]
    - [6月3日の予約、なしにしてもらえますか, {drop_booking: {date: 2026-06-03}}]
    - [オイル交換、じゃなくて点検を月曜にお願いします。, {book_service: {job: checkup, date: 2026-05-25}}]
    - [車検を27日、いや29日の9時で。, {book_service: {job: inspection, date: 2026-05-29, time: '09:00'}}]
    - [日曜の11時にタイヤ交換を、あ、すみません、1時にしてください。, {book_service: {job: tires, date: 2026-05-24, time: '13:00'}}]
    - [あさって車検で、代車はなしで、あ、やっぱり代車ありで。, {book_service: {job: inspection, date: 2026-05-22, loaner: true}}]
    - [ヘッドライト、間違えた、テールランプの修理はいくら？, {repair_estimate: {part: テールランプ}}]
    - [セレナの2020年、あ違う2021年式、スライドドアの見積もりを。, {repair_estimate: {part: スライドドア, model: セレナ, year: 2021}}]
    - [作業状況を、ナンバーが9014、いえ9041です。, {job_status: {plate: '9041'}}]
    - [レッカーを、中央公園、じゃない、中央図書館までお願いします。, {call_tow: {location: 中央図書館}}]
    - [明日の、ごめんなさい、土曜の予約をキャンセルしたいです。, {drop_booking: {date: 2026-05-23}}]
    - [オイル交換したいんですけど。, 来週の火曜の3時で。, {book_service: {job: oil, date: 2026-05-26, time: '15:00'}}]
    - [マフラーの修理っていくらかかります？, ジムニーです。, {repair_estimate: {part: マフラー, model: ジムニー}}]
    - [八王子駅までレッカーお願いします。, 番号は080の3312の7790です。, {call_tow: {location: 八王子駅, phone: '08033127790'}}]
    - [30日に点検をお願いします。, あ、31日でした。, {book_service: {job: checkup, date: 2026-05-31}}]
    - [土曜にオイル交換とタイヤ交換、両方お願いします。, {book_service: {job: oil, date: 2026-05-23}}, {book_service: {job: tires, date: 2026-05-23}}]
    - [明日の予約は取り消して、6月1日に車検を入れてください。, {drop_booking: {date: 2026-05-21}}, {book_service: {job: inspection, date: 2026-06-01}}]
    - [5520の作業状況と、ワイパーを直す場合の金額を教えて。, {job_status: {plate: '5520'}}, {repair_estimate: {part: ワイパー}}]
    - [レッカーを、あ、エンジンかかりました、もう大丈夫です。]
    - [来週の点検は、予約しないでおきます。]
    - [車検は3月に通したばかりです。]
    - [この車、もう15万キロ走ってるんですよ。]
    - [電気自動車って実際どうなんですかね。]
    - [整備士さんの説明、わかりやすかったです。]
    - [自動車保険の等級を調べてほしいんですけど。]
    - [洗車すると必ず雨が降るんだよな。]
- subject: nursery
  tools:
    report_absence:
      about: [Tell the nursery that a child will be away., 欠席を連絡します。]
      effect: write
      takes:
        child: [string, 'Child''s name', 園児の名前]
        date?: [date, Day of absence, 欠席する日]
        reason?: [{sick: 体調不良, family: 家庭の都合, hospital: 通院}, Why, 理由]
    change_pickup:
      about: ['Change who collects a child, or when.', お迎えの時刻や人を変更します。]
      effect: write
      takes:
        time?: [time, Collection time, お迎えの時刻]
        by?: [string, Who will come, 迎えに来る人]
    extend_care:
      about: [Ask for extended hours., 延長保育を申し込みます。]
      effect: write
      takes:
        date: [date, Day, 利用日]
        until?: [time, Until when, 終了時刻]
        supper?: [boolean, Give an evening meal, 夕食を付けるかどうか]
    lunch_menu:
      about: [Look up the lunch menu., 給食の献立を調べます。]
      effect: read
      takes:
        date: [date, Day, 日付]
    write_to_teacher:
      about: [Write in the contact book., 連絡帳に記入します。]
      effect: write
      takes:
        body: [string, The message, 本文]
        temp_c?: [number, 'Child''s temperature', 体温]
    upcoming_events:
      about: [List the coming events., 今後の行事予定を返します。]
      effect: read
      takes: {}
  requests:
    - [ひなたが熱を出したので、今日はお休みします。, {report_absence: {child: ひなた, date: 2026-05-20, reason: sick}}]
    - [法事があるので、金曜は蓮を休ませます。, {report_absence: {child: 蓮, date: 2026-05-22, reason: family}}]
    - [2歳児クラスの結衣ですが、来週の月曜は病院に行くので欠席で, {report_absence: {child: 結衣, date: 2026-05-25, reason: hospital}}]
    - [欠席の連絡をしたいんですけど。, {report_absence: {}}]
    - [お迎え、5時半になります。, {change_pickup: {time: '17:30'}}]
    - [私が残業なので、代わりに祖母が4時に行きます。, {change_pickup: {time: '16:00', by: 祖母}}]
    - [迎えは父親に変更でお願いします, {change_pickup: {by: 父親}}]
    - [明日、夜7時まで延長お願いできますか。, {extend_care: {date: 2026-05-21, until: '19:00'}}]
    - [5時から会議が入っちゃって、今日20時まで預かってください、夕飯もお願いします。, {extend_care: {date: 2026-05-20, until: '20:00', supper: true}}]
    - [26日に延長保育を。ご飯は家で食べさせます。, {extend_care: {date: 2026-05-26, supper: false}}]
    - [今日の給食なんでした？, {lunch_menu: {date: 2026-05-20}}]
    - [晩ご飯とかぶりたくないんで、あさってのお昼のメニュー教えて。, {lunch_menu: {date: 2026-05-22}}]
    - [連絡帳に、昨夜あまり寝ていませんって書いてください。, {write_to_teacher: {body: 昨夜あまり寝ていません}}]
    - [体温は36.8度、少し鼻水が出ています、と先生に伝えて。, {write_to_teacher: {body: 少し鼻水が出ています, temp_c: 36.8}}]
    - [遠足っていつでしたっけ, {upcoming_events: {}}]
    - [この先の行事を教えてください。, {upcoming_events: {}}]
    - [明日、いや、あさって、湊はお休みします。, {report_absence: {child: 湊, date: 2026-05-22}}]
    - [さくら、じゃなくて妹のももが、風邪で今日休みます。, {report_absence: {child: もも, date: 2026-05-20, reason: sick}}]
    - [お迎えは6時、あ、6時15分になりそうです。, {change_pickup: {time: '18:15'}}]
    - [3時に祖父が迎えに、間違えました、叔母が行きます。, {change_pickup: {time: '15:00', by: 叔母}}]
    - [木曜、あ違う、金曜に19時半まで延長で。, {extend_care: {date: 2026-05-22, until: '19:30'}}]
    - [今日延長で夕食付き、やっぱり夕食はなしで。, {extend_care: {date: 2026-05-20, supper: false}}]
    - [月曜の、ごめんなさい火曜の献立は？, {lunch_menu: {date: 2026-05-26}}]
    - [元気ですって連絡帳に。熱は37.1、いや36.7度でした。, {write_to_teacher: {body: 元気です, temp_c: 36.7}}]
    - [着替えを入れました、じゃなくて、タオルを入れました、って書いといて。, {write_to_teacher: {body: タオルを入れました}}]
    - [明日お休みさせます。, 大和です。, {report_absence: {child: 大和, date: 2026-05-21}}]
    - [お迎えを4時半にします。, あ、行くのは夫です。, {change_pickup: {time: '16:30', by: 夫}}]
    - [28日に19時まで延長をお願いします。, すみません、20時までで。, {extend_care: {date: 2026-05-28, until: '20:00'}}]
    - [先生に伝言お願いします。, 薬を持たせています。, {write_to_teacher: {body: 薬を持たせています}}]
    - [明日と金曜、葵を休ませます。, {report_absence: {child: 葵, date: 2026-05-21}}, {report_absence: {child: 葵, date: 2026-05-22}}]
    - [今日は延長お願いします。あと迎えは姉が行きます。, {extend_care: {date: 2026-05-20}}, {change_pickup: {by: 姉}}]
    - [明日の給食と、今後の行事を教えて。, {lunch_menu: {date: 2026-05-21}}, {upcoming_events: {}}]
    - [今日延長を、あ、間に合いそうなんで大丈夫です。]
    - [明日は休ませようかと思いましたけど、休ませません。]
    - [最近、園で覚えた歌ばっかり歌ってるんですよ。]
    - [欠席の連絡は今朝もうしました。]
    - [イヤイヤ期っていつ終わるんでしょうか。]
    - [運動会の写真、よく撮れてましたね。]
    - [小児科の予約を取ってください。]
    - [上の子は来年から小学生なんです。]
- subject: care home
  tools:
    book_visit:
      about: [Arrange to visit a resident., 入居者との面会を予約します。]
      effect: write
      takes:
        resident: [string, 'Resident''s name', 入居者名]
        date: [date, Day, 面会日]
        time?: [time, Time, 時刻]
        visitors?: [integer, Number of visitors, 面会する人数]
    log_vitals:
      about: ['Record a resident''s vital signs.', バイタルを記録します。]
      effect: write
      takes:
        resident: [string, 'Resident''s name', 入居者名]
        sys?: [integer, Systolic pressure, 最高血圧]
        dia?: [integer, Diastolic pressure, 最低血圧]
        temp?: [number, Body temperature, 体温]
    set_meal_form:
      about: ['Change how a resident''s food is prepared.', 食事形態を変更します。]
      effect: write
      takes:
        resident: [string, 'Resident''s name', 入居者名]
        form: [{regular: 常食, chopped: 刻み食, pureed: ミキサー食}, Texture, 食事形態]
    care_log:
      about: [Read the care record., 介護記録を参照します。]
      effect: read
      takes:
        resident: [string, 'Resident''s name', 入居者名]
        day?: [date, Day, 日付]
    call_nurse:
      about: [Send the nurse to a room., 看護師を居室に呼びます。]
      effect: write
      takes:
        room: [string, Room number, 居室番号]
        urgent?: [boolean, Whether it is an emergency, 緊急かどうか]
    short_stay_vacancy:
      about: [Check for short-stay beds., ショートステイの空きを調べます。]
      effect: read
      takes:
        from: [date, First day, 開始日]
        nights?: [integer, Nights, 泊数]
  requests:
    - [日曜の2時に、田辺に面会に伺いたいんですが、3人で。, {book_visit: {resident: 田辺, date: 2026-05-24, time: '14:00', visitors: 3}}]
    - [母が88になるので、6月9日に会いに行きたいです。入居者は宮本ハルです。, {book_visit: {resident: 宮本ハル, date: 2026-06-09}}]
    - [面会の予約をお願いします, {book_visit: {}}]
    - [吉岡さん、血圧138の82。, {log_vitals: {resident: 吉岡, sys: 138, dia: 82}}]
    - [上が124、下が76、体温36.4度、久保さんで記録して。, {log_vitals: {resident: 久保, sys: 124, dia: 76, temp: 36.4}}]
    - [203号室の野口さん、検温37.2度でした, {log_vitals: {resident: 野口, temp: 37.2}}]
    - [平野さん、むせることが増えたので刻みに変えてください。, {set_meal_form: {resident: 平野, form: chopped}}]
    - [入れ歯が直ったから、杉山さんは普通のご飯に戻して。, {set_meal_form: {resident: 杉山, form: regular}}]
    - [松井さんの昨日の様子はどうでした？, {care_log: {resident: 松井, day: 2026-05-19}}]
    - [記録見せて、大塚さんの。, {care_log: {resident: 大塚}}]
    - [305号室、転倒です、すぐ看護師さん来て！, {call_nurse: {room: '305', urgent: true}}]
    - [急ぎじゃないんですけど、112にナースをお願いします。, {call_nurse: {room: '112', urgent: false}}]
    - [看護師さん呼んでください。, {call_nurse: {}}]
    - [6月15日から3泊、ショートステイ空いてますか。, {short_stay_vacancy: {from: 2026-06-15, nights: 3}}]
    - [出張が入って、来週の水曜から父を預けられるか知りたいんです。, {short_stay_vacancy: {from: 2026-05-27}}]
    - [ショートの空き状況、明日から一泊。, {short_stay_vacancy: {from: 2026-05-21, nights: 1}}]
    - [土曜、いや日曜に、菊地の面会を2人で。, {book_visit: {resident: 菊地, date: 2026-05-24, visitors: 2}}]
    - [明日の10時に内田に面会、4人です、あ、孫は来ないので3人です。, {book_visit: {resident: 内田, date: 2026-05-21, time: '10:00', visitors: 3}}]
    - [今井さん、上が145、下が90、あ違う、上は154。, {log_vitals: {resident: 今井, sys: 154, dia: 90}}]
    - [高木さん、じゃなくて高野さん、体温36.9度。, {log_vitals: {resident: 高野, temp: 36.9}}]
    - [藤原さんを刻み食、やっぱりミキサー食にしてください。, {set_meal_form: {resident: 藤原, form: pureed}}]
    - [村田さんの昨日の、間違えた、おとといの記録を。, {care_log: {resident: 村田, day: 2026-05-18}}]
    - [208、ごめんなさい、218号室に看護師を至急。, {call_nurse: {room: '218', urgent: true}}]
    - [7月1日から5泊、いえ6泊で空きはありますか。, {short_stay_vacancy: {from: 2026-07-01, nights: 6}}]
    - [石井さんの、石田さんの介護記録を開いて。, {care_log: {resident: 石田}}]
    - [金曜に面会したいです。, 上野トミです。, {book_visit: {resident: 上野トミ, date: 2026-05-22}}]
    - [安藤さん、血圧118の70。, あと体温が36.2度。, {log_vitals: {resident: 安藤, sys: 118, dia: 70, temp: 36.2}}]
    - [ナース呼んで。, 401号室。, {call_nurse: {room: '401'}}]
    - [28日からショートステイ空いてる？, あ、29日からでした。, {short_stay_vacancy: {from: 2026-05-29}}]
    - [丸山さん36.5度、横山さん37.4度。, {log_vitals: {resident: 丸山, temp: 36.5}}, {log_vitals: {resident: 横山, temp: 37.4}}]
    - [新井さんをミキサー食にして、今日の記録も見せてください、新井さんの。, {set_meal_form: {resident: 新井, form: pureed}}, {care_log: {resident: 新井, day: 2026-05-20}}]
    - [106号室と107号室に看護師さんお願いします。, {call_nurse: {room: '106'}}, {call_nurse: {room: '107'}}]
    - [210に看護師を、あ、今来てくれたのでいいです。]
    - [桜井さんの食事は刻みにしなくて大丈夫です。]
    - [先週面会に行ったら、母の顔色がよくて安心しました。]
    - [血圧はさっき入力しておきました。]
    - [要介護3と4ってどう違うんですか？]
    - [今日のレクは盛り上がりましたね。]
    - [来月のシフトを交代してほしいんですけど。]
    - [父は昔、大工だったんですよ。]
