# Model-written and model-labelled.
- subject: sushi and izakaya
  tools:
    order_sushi:
      about: [Order plates of sushi to the table., 寿司を注文します。]
      effect: write
      takes:
        neta: [string, Topping, ネタ]
        plates?: [integer, Number of plates, 皿数]
        wasabi?: [boolean, With wasabi, わさびの有無]
    order_drink:
      about: [Order drinks to the table., 飲み物を注文します。]
      effect: write
      takes:
        drink: [string, The drink, 飲み物の名前]
        n?: [integer, Number of glasses, 杯数]
        served?: [{rocks: ロック, soda: ソーダ割り, hot_water: お湯割り, water: 水割り}, How it is served, 飲み方]
    book_party:
      about: [Book a banquet course., 宴会コースを予約します。]
      effect: write
      takes:
        date: [date, Day of the party, 宴会の日]
        guests: [integer, Number of guests, 人数]
        budget_pp?: [integer, Budget per person in yen, 1人あたりの予算]
        seat?: [{private: 個室, tatami: 座敷, table: テーブル, counter: カウンター}, Seating, 席の種類]
        organiser?: [string, 'Organiser''s name', 幹事の名前]
    get_bill:
      about: [Show the bill so far., 現在のお会計を表示します。]
      effect: read
      takes:
        split?: [integer, Number of people to split it between, 割り勘の人数]
    call_staff:
      about: [Call a member of staff to the table., 店員を席に呼びます。]
      effect: write
      takes: {}
    specials:
      about: ['Tell today''s recommended dishes.', 本日のおすすめを案内します。]
      effect: read
      takes: {}
  requests:
    - [中トロ2皿、さび抜きで。, {order_sushi: {neta: 中トロ, plates: 2, wasabi: false}}]
    - [えんがわください, {order_sushi: {neta: えんがわ}}]
    - [サーモンを三皿、わさび入りでお願いします。, {order_sushi: {neta: サーモン, plates: 3, wasabi: true}}]
    - [5歳の子が食べるので、玉子をわさびなしで1皿もらえますか。, {order_sushi: {neta: 玉子, plates: 1, wasabi: false}}]
    - [とりあえず生ビール4つ。, {order_drink: {drink: 生ビール, n: 4}}]
    - [芋焼酎、お湯割りでもらおうかな。, {order_drink: {drink: 芋焼酎, served: hot_water}}]
    - [梅酒を炭酸で割ったの、2杯ちょうだい。, {order_drink: {drink: 梅酒, n: 2, served: soda}}]
    - [運転があるんでウーロン茶にします, {order_drink: {drink: ウーロン茶}}]
    - [来週の金曜に15人で飲み会をしたいんですけど、1人4000円くらいで。, {book_party: {date: 2026-05-29, guests: 15, budget_pp: 4000}}]
    - [6月10日、送別会で、個室に8名、幹事は小林です。, {book_party: {date: 2026-06-10, guests: 8, seat: private, organiser: 小林}}]
    - [予算は一人五千円、人数は二十人、座敷で、あさって宴会の予約をお願いします。, {book_party: {date: 2026-05-22, guests: 20, budget_pp: 5000, seat: tatami}}]
    - [今お会計いくら？, {get_bill: {}}]
    - [6人で割ると1人いくらになりますか。, {get_bill: {split: 6}}]
    - [すみません、店員さん呼んでもらえますか。, {call_staff: {}}]
    - [お茶こぼしちゃったので誰か来てください, {call_staff: {}}]
    - [今日のおすすめは何？, {specials: {}}]
    - [なんか旬のいいの入ってます？, {specials: {}}]
    - [ハマチ、じゃなくてカンパチを2皿。, {order_sushi: {neta: カンパチ, plates: 2}}]
    - [いくらを1皿、いや3皿お願いします。, {order_sushi: {neta: いくら, plates: 3}}]
    - [ホタテ2皿わさび入りで。あ、ごめん、やっぱりさび抜き。, {order_sushi: {neta: ホタテ, plates: 2, wasabi: false}}]
    - [ハイボール3つ、あ、違う、レモンサワー3つで。, {order_drink: {drink: レモンサワー, n: 3}}]
    - [麦焼酎を水割り、んー、ロックで1杯。, {order_drink: {drink: 麦焼酎, n: 1, served: rocks}}]
    - [土曜に10人、あ、1人増えたんだ、11人で宴会を予約したいです。, {book_party: {date: 2026-05-23, guests: 11}}]
    - [28日に6名で宴会、予算3500円でお願いします。すみません、28日ではなく27日でした。, {book_party: {date: 2026-05-27, guests: 6, budget_pp: 3500}}]
    - [会計を4人で、間違えた5人で割って。, {get_bill: {split: 5}}]
    - [明日9人で宴会、テーブルじゃなくて座敷で予約できますか。, {book_party: {date: 2026-05-21, guests: 9, seat: tatami}}]
    - [穴子をお願いします。, 2皿で。, {order_sushi: {neta: 穴子, plates: 2}}]
    - [来週の水曜に宴会を予約したいのですが。, 12名です。, {book_party: {date: 2026-05-27, guests: 12}}]
    - [日本酒を2つ。, あ、やっぱり3つにして。, {order_drink: {drink: 日本酒, n: 3}}]
    - [マグロ1皿。, わさびは抜いてください。, {order_sushi: {neta: マグロ, plates: 1, wasabi: false}}]
    - [イカを2皿と、タコを1皿。, {order_sushi: {neta: イカ, plates: 2}}, {order_sushi: {neta: タコ, plates: 1}}]
    - [甘エビ1皿、それと緑茶ハイを2杯ください。, {order_sushi: {neta: 甘エビ, plates: 1}}, {order_drink: {drink: 緑茶ハイ, n: 2}}]
    - [おすすめ教えて、あと店員さんも呼んで。, {specials: {}}, {call_staff: {}}]
    - [ウニを2皿、あ、高いな、やっぱやめます。]
    - [ビールはもういらないです。]
    - [このブリ、脂がのってるなあ。]
    - [部長、次何飲まれます？]
    - [もう10皿も食べちゃった。]
    - [寿司職人になるには何年かかるんですか。]
    - [先月の歓迎会は20人も来たんですよ。]
    - [運転代行を手配してもらえますか。]
- subject: furniture shop
  tools:
    search_furniture:
      about: [Search the furniture catalogue., 家具を検索します。]
      effect: read
      takes:
        q: [string, Kind of furniture, 家具の種類]
        min_price?: [integer, Lowest price in yen, 価格の下限]
        max_price?: [integer, Highest price in yen, 価格の上限]
        max_width_cm?: [integer, Greatest width, 幅の上限（センチ）]
        colour?: [{white: 白, black: 黒, brown: 茶, grey: グレー}, Colour, 色]
    store_stock:
      about: [Check whether a branch has a product in stock., 店舗の在庫を確認します。]
      effect: read
      takes:
        sku: [string, Product code, 商品コード]
        branch: [string, Branch, 店舗名]
    schedule_delivery:
      about: [Arrange delivery of an order., 配送日を指定します。]
      effect: write
      takes:
        day: [date, Delivery day, 配送日]
        slot?: [{morning: 午前, afternoon: 午後, evening: 夜間}, Time of day, 時間帯]
        assembly?: [boolean, Whether staff assemble it, 組み立てサービスの有無]
    request_pickup:
      about: [Have old furniture taken away., 不要な家具の引き取りを申し込みます。]
      effect: write
      takes:
        items: [strings, Things to take away, 引き取る家具]
        day?: [date, Day of collection, 引き取り日]
    order_curtains:
      about: [Order made-to-measure curtains., オーダーカーテンを注文します。]
      effect: write
      takes:
        w: [integer, Width in centimetres, 幅]
        h: [integer, Drop in centimetres, 丈]
        blackout?: [boolean, Blackout lining, 遮光にするかどうか]
  requests:
    - [5万円以下のソファを探してます。, {search_furniture: {q: ソファ, max_price: 50000}}]
    - [幅が90センチまでの本棚、白いのありますか。, {search_furniture: {q: 本棚, max_width_cm: 90, colour: white}}]
    - [ダイニングテーブル見たいんだけど、3万から8万円くらいで。, {search_furniture: {q: ダイニングテーブル, min_price: 30000, max_price: 80000}}]
    - [6畳の部屋に置くベッドが欲しいんですよね、茶色で。, {search_furniture: {q: ベッド, colour: brown}}]
    - [黒のテレビ台, {search_furniture: {q: テレビ台, colour: black}}]
    - [安物は嫌なので、2万円以上のオフィスチェアを出してください, {search_furniture: {q: オフィスチェア, min_price: 20000}}]
    - [商品コードSF2210、港北店に在庫ありますか？, {store_stock: {sku: 'SF2210', branch: 港北店}}]
    - [立川店に置いてるかな、品番は80456。, {store_stock: {sku: '80456', branch: 立川店}}]
    - [在庫を確認したいんですけど。, {store_stock: {}}]
    - [配送は来週の日曜の午前中でお願いします。, {schedule_delivery: {day: 2026-05-31, slot: morning}}]
    - [6月2日に届けて。組み立てもお願いしたいです。, {schedule_delivery: {day: 2026-06-02, assembly: true}}]
    - [自分で組み立てるので、土曜の夜に運んでもらうだけでいいです。, {schedule_delivery: {day: 2026-05-23, slot: evening, assembly: false}}]
    - [古いタンスと食器棚を引き取ってほしいんですが。, {request_pickup: {items: [タンス, 食器棚]}}]
    - [10年使ったマットレス、金曜に回収に来てもらえます？, {request_pickup: {items: [マットレス], day: 2026-05-22}}]
    - [カーテンを幅100、丈178で作ってください。, {order_curtains: {w: 100, h: 178}}]
    - [丈が200センチで幅が150センチ、遮光のカーテンを注文します。, {order_curtains: {w: 150, h: 200, blackout: true}}]
    - [オーダーカーテン、横130の縦110、遮光じゃなくていいです, {order_curtains: {w: 130, h: 110, blackout: false}}]
    - [こたつ、いや、ローテーブルを1万5000円以内で探して。, {search_furniture: {q: ローテーブル, max_price: 15000}}]
    - [学習机を4万円まで、あ、やっぱり6万円までで見せてください。, {search_furniture: {q: 学習机, max_price: 60000}}]
    - [グレーの座椅子ありますか。あ、グレーじゃなくて黒。, {search_furniture: {q: 座椅子, colour: black}}]
    - [TB550の在庫を船橋店、間違えた、幕張店で調べて。, {store_stock: {sku: 'TB550', branch: 幕張店}}]
    - [配送を26日の午後、じゃなくて午前にしてください。, {schedule_delivery: {day: 2026-05-26, slot: morning}}]
    - [あさって届けてください。あ、その日いないんだった、来週の月曜で。, {schedule_delivery: {day: 2026-05-25}}]
    - [カーテン、幅120の丈135、ごめんなさい丈は140でした、それで注文を。, {order_curtains: {w: 120, h: 140}}]
    - [幅80、いや85、丈190でカーテンお願いします。, {order_curtains: {w: 85, h: 190}}]
    - [椅子を、じゃなくて机を引き取ってください。, {request_pickup: {items: [机]}}]
    - [チェストを探しています。, 幅は60センチ以内で。, {search_furniture: {q: チェスト, max_width_cm: 60}}]
    - [CH118の在庫ありますか。, 神戸店です。, {store_stock: {sku: 'CH118', branch: 神戸店}}]
    - [配送日を30日にして。, 組み立てもつけてください。, {schedule_delivery: {day: 2026-05-30, assembly: true}}]
    - [明日ソファの引き取りをお願いします。, すみません、やっぱり土曜日に。, {request_pickup: {items: [ソファ], day: 2026-05-23}}]
    - [日曜の午後に配送して、あと古いベッドの引き取りもお願いします。, {schedule_delivery: {day: 2026-05-24, slot: afternoon}}, {request_pickup: {items: [ベッド]}}]
    - [1万円以下の姿見と、5000円以下のスツールを探して。, {search_furniture: {q: 姿見, max_price: 10000}}, {search_furniture: {q: スツール, max_price: 5000}}]
    - [LM73が仙台店にあるか見て、それから白い靴箱も検索して。, {store_stock: {sku: 'LM73', branch: 仙台店}}, {search_furniture: {q: 靴箱, colour: white}}]
    - [本棚の引き取りをお願いしようと思ったけど、やっぱりいいや。]
    - [カーテンはまだ注文しないでください。]
    - [このソファ、座り心地いいですね。]
    - [棚は昨日、夫が組み立ててくれました。]
    - [無垢材の手入れってどうすればいいの。]
    - [うちのリビング、12畳しかないんですよ。]
    - [住宅ローンの相談に乗ってください。]
    - [あなた、こっちの色のほうが良くない？]
- subject: clothes and returns
  tools:
    find_clothes:
      about: [Search for clothes., 洋服を検索します。]
      effect: read
      takes:
        item: [string, Kind of garment, アイテム]
        color?: [string, Colour, 色]
        dept?: [{women: レディース, men: メンズ, kids: キッズ}, Department, 売り場]
        on_sale?: [boolean, Reduced items only, セール品に限るかどうか]
    start_return:
      about: [Return a purchase for a refund., 商品の返品を受け付けます。]
      effect: write
      takes:
        order_no: [string, Order number, 注文番号]
        reason?: [{too_small: 小さい, too_big: 大きい, damaged: 不良品, not_as_pictured: イメージ違い}, Why it is returned, 返品理由]
    exchange_size:
      about: [Exchange a garment for another size., サイズ交換を申し込みます。]
      effect: write
      takes:
        order_no: [string, Order number, 注文番号]
        have?: [string, Size that was bought, 現在のサイズ]
        want: [string, Size wanted, 希望のサイズ]
    refund_status:
      about: [Check whether a refund has been paid., 返金の状況を確認します。]
      effect: read
      takes:
        order_no?: [string, Order number, 注文番号]
    order_hemming:
      about: [Have trousers taken up., 裾上げを依頼します。]
      effect: write
      takes:
        inseam_cm: [number, Inside leg in centimetres, 股下の長さ]
        ready_by?: [date, Day it is needed, 仕上がり希望日]
    restock_alert:
      about: [Get an email when an item is back in stock., 再入荷のお知らせを登録します。]
      effect: write
      takes:
        item: [string, The item, 商品名]
        mail?: [email, Address to notify, 通知先のメールアドレス]
  requests:
    - [紺のジャケットを探してるんですけど、男物で。, {find_clothes: {item: ジャケット, color: 紺, dept: men}}]
    - [セールになってるワンピースある？, {find_clothes: {item: ワンピース, on_sale: true}}]
    - [来月3歳になる娘に、黄色のレインコートを見たいです。, {find_clothes: {item: レインコート, color: 黄色, dept: kids}}]
    - [レディースのカーディガン、ベージュ, {find_clothes: {item: カーディガン, color: ベージュ, dept: women}}]
    - [注文番号77120を返品したいです。きつくて入らなくて。, {start_return: {order_no: '77120', reason: too_small}}]
    - [届いたシャツが破れてたので返したいんですが、番号はR5093です。, {start_return: {order_no: 'R5093', reason: damaged}}]
    - [写真と全然違ったから返品で。, {start_return: {reason: not_as_pictured}}]
    - [ぶかぶかだったんで送り返します、注文は40218, {start_return: {order_no: '40218', reason: too_big}}]
    - [注文66301、MをLに交換してください。, {exchange_size: {order_no: '66301', have: M, want: L}}]
    - [XLに替えてほしいんです、今あるのはLで、注文番号はD882。, {exchange_size: {order_no: 'D882', have: L, want: XL}}]
    - [サイズ交換ってお願いできますか。, {exchange_size: {}}]
    - [返金ってもうされてますか？, {refund_status: {}}]
    - [2週間前に返した31877、お金まだ戻ってこないんだけど。, {refund_status: {order_no: '31877'}}]
    - [股下72センチで裾上げお願いします。, {order_hemming: {inseam_cm: 72}}]
    - [ズボンの丈を詰めてほしいです、股下68.5で、土曜までに。, {order_hemming: {inseam_cm: 68.5, ready_by: 2026-05-23}}]
    - [リネンシャツがまた入ったら教えてください。, {restock_alert: {item: リネンシャツ}}]
    - ['ダウンベストの再入荷通知を、mori@example.comに送って。', {restock_alert: {item: ダウンベスト, mail: 'mori@example.com'}}]
    - [白の、いや水色のブラウスを探して。, {find_clothes: {item: ブラウス, color: 水色}}]
    - [メンズのパーカー、じゃなくてトレーナーを見せて。, {find_clothes: {item: トレーナー, dept: men}}]
    - [返品お願いします、注文番号は52290、あ、52209です。, {start_return: {order_no: '52209'}}]
    - [注文9014のサイズをSに、あ違う、Mに交換したいです。, {exchange_size: {order_no: '9014', want: M}}]
    - [裾上げを股下75、やっぱり74でお願いします。, {order_hemming: {inseam_cm: 74}}]
    - [股下70で金曜までに裾上げして。ごめんなさい、明日までだ。, {order_hemming: {inseam_cm: 70, ready_by: 2026-05-21}}]
    - [注文18455を返品します。小さすぎて、じゃなくて大きすぎて。, {start_return: {order_no: '18455', reason: too_big}}]
    - [チノパン、間違えた、デニムスカートの入荷お知らせを登録して。, {restock_alert: {item: デニムスカート}}]
    - [A207、えっとA702の返金状況を見てください。, {refund_status: {order_no: 'A702'}}]
    - [返品したいんですけど。, 番号は83364です。, {start_return: {order_no: '83364'}}]
    - [黒いコートを探して。, セール品だけで。, {find_clothes: {item: コート, color: 黒, on_sale: true}}]
    - [注文2756をLに交換して。, あ、LLでした。, {exchange_size: {order_no: '2756', want: LL}}]
    - [裾上げをお願いしたいです。, 76センチです。, {order_hemming: {inseam_cm: 76}}]
    - [注文4410を返品して、代わりに緑のセーターを探してください。, {start_return: {order_no: '4410'}}, {find_clothes: {item: セーター, color: 緑}}]
    - [子供用の水着と、あとメンズのサンダル見せて。, {find_clothes: {item: 水着, dept: kids}}, {find_clothes: {item: サンダル, dept: men}}]
    - [6092の返金状況を確認して、それとトレンチコートの再入荷通知もお願い。, {refund_status: {order_no: '6092'}}, {restock_alert: {item: トレンチコート}}]
    - [注文7381を返品、いや、妹にあげるからやっぱりいいです。]
    - [サイズ交換はしなくていいです。]
    - [このスカート、去年3000円で買ったの。]
    - [返金、昨日ちゃんと入ってました。]
    - [ウールって家で洗えるんですかね。]
    - [最近太っちゃって、Mがきついんだよね。]
    - [美容院の予約を取ってください。]
    - [ねえ、これ似合うと思う？]
- subject: electronics repair
  tools:
    open_repair:
      about: [Open a repair request for a device., 修理を申し込みます。]
      effect: write
      takes:
        device: [string, What is broken, 製品]
        symptom?: [string, What is wrong with it, 症状]
        loaner?: [boolean, Whether a replacement is lent meanwhile, 代替機の貸し出し]
    quote_repair:
      about: [Estimate the cost of a repair., 修理料金の見積もりを出します。]
      effect: read
      takes:
        model: [string, Model name, 機種名]
        job: [{screen: 画面交換, battery: バッテリー交換, water: 水没, data: データ復旧}, Kind of repair, 修理内容]
    repair_progress:
      about: [See how far a repair has got., 修理の進捗を確認します。]
      effect: read
      takes:
        ref: [string, Reception number, 受付番号]
    warranty_lookup:
      about: [Check whether a product is under warranty., 保証期間内かどうかを調べます。]
      effect: read
      takes:
        serial: [string, Serial number, 製造番号]
    book_visit:
      about: ['Book an engineer''s visit to the home.', 出張修理の訪問日時を予約します。]
      effect: write
      takes:
        date: [date, Day of the visit, 訪問日]
        earliest?: [time, Start of the window, 希望時間の始まり]
        latest?: [time, End of the window, 希望時間の終わり]
        phone?: [string, Contact number, 電話番号]
  requests:
    - [洗濯機の修理をお願いしたいんですけど、症状は脱水できないです。, {open_repair: {device: 洗濯機, symptom: 脱水できない}}]
    - [ノートパソコンを直してください。代わりの機械も貸してほしいです。, {open_repair: {device: ノートパソコン, loaner: true}}]
    - [5年前に買った電子レンジ、温まらないので修理に出したい。, {open_repair: {device: 電子レンジ, symptom: 温まらない}}]
    - [タブレットの修理、代替機はなしで, {open_repair: {device: タブレット, loaner: false}}]
    - [修理を頼みたいんですが。, {open_repair: {}}]
    - [iPhone 13の画面が割れたんですけど、直すといくらですか？, {quote_repair: {model: iPhone 13, job: screen}}]
    - [Pixel 7の電池交換の値段教えて。, {quote_repair: {model: Pixel 7, job: battery}}]
    - [お風呂に落としちゃって、エクスペリアなんですけど、修理代どのくらいかかります？, {quote_repair: {model: エクスペリア, job: water}}]
    - [データ復旧の見積もり、機種はレッツノート, {quote_repair: {model: レッツノート, job: data}}]
    - [受付番号W3381、もう直りましたか。, {repair_progress: {ref: 'W3381'}}]
    - [先週の月曜に預けたカメラ、どうなってます？番号は90217です。, {repair_progress: {ref: '90217'}}]
    - [製造番号SN48820って、まだ保証効きますか。, {warranty_lookup: {serial: 'SN48820'}}]
    - [保証が切れてないか調べてほしいんだけど, {warranty_lookup: {}}]
    - [明日の13時から16時の間に修理の人に来てもらえますか。, {book_visit: {date: 2026-05-21, earliest: '13:00', latest: '16:00'}}]
    - [出張修理を来週の木曜で。電話は080の3355の1200です。, {book_visit: {date: 2026-05-28, phone: '08033551200'}}]
    - [土曜、12時までに見に来てほしいんです。, {book_visit: {date: 2026-05-23, latest: '12:00'}}]
    - [訪問は6月1日の午後2時以降でお願いします, {book_visit: {date: 2026-06-01, earliest: '14:00'}}]
    - [冷蔵庫、じゃなくて冷凍庫の修理を申し込みます。, {open_repair: {device: 冷凍庫}}]
    - [ギャラクシーの画面交換、いや、バッテリー交換っていくら？, {quote_repair: {model: ギャラクシー, job: battery}}]
    - [iPad Air、あ、違う、iPad miniの画面修理の見積もりを。, {quote_repair: {model: iPad mini, job: screen}}]
    - [受付番号1174、間違えました、1147の進み具合を教えてください。, {repair_progress: {ref: '1147'}}]
    - [金曜の10時から12時で訪問お願いします。あ、やっぱり月曜で。, {book_visit: {date: 2026-05-25, earliest: '10:00', latest: '12:00'}}]
    - [あさっての14時、いや15時から17時の間に来てください。, {book_visit: {date: 2026-05-22, earliest: '15:00', latest: '17:00'}}]
    - [製造番号がKX901、ごめんなさいKX910の保証を確認して。, {warranty_lookup: {serial: 'KX910'}}]
    - [スマホの修理、代替機ありで、あ、やっぱりなしでお願いします。, {open_repair: {device: スマホ, loaner: false}}]
    - [掃除機の、えー、空気清浄機の修理をお願いしたくて。, {open_repair: {device: 空気清浄機}}]
    - [修理の状況を知りたいです。, T6605です。, {repair_progress: {ref: 'T6605'}}]
    - [エアコンの修理をお願いします。, 症状は水漏れです。, {open_repair: {device: エアコン, symptom: 水漏れ}}]
    - [日曜に出張修理に来てください。, 午前11時以降で。, {book_visit: {date: 2026-05-24, earliest: '11:00'}}]
    - [アクオスの電池交換はいくら？, あ、電池じゃなくて画面のほう。, {quote_repair: {model: アクオス, job: screen}}]
    - [テレビの修理を申し込んで、訪問は来週の火曜でお願いします。, {open_repair: {device: テレビ}}, {book_visit: {date: 2026-05-26}}]
    - [ZB2204の保証を調べて、あと受付番号558の進捗も。, {warranty_lookup: {serial: 'ZB2204'}}, {repair_progress: {ref: '558'}}]
    - [炊飯器と、それからドライヤーも修理に出したいです。, {open_repair: {device: 炊飯器}}, {open_repair: {device: ドライヤー}}]
    - [プリンターの修理を、うーん、買い替えるのでやっぱりいいです。]
    - [明日の訪問は予約しないでおいてください。]
    - [再起動したら直りました。]
    - [最近の家電って、すぐ壊れますよね。]
    - [リチウム電池はどうして劣化するの？]
    - [前に画面を直したときは2万円でした。]
    - [電気料金のプランを変えたいです。]
    - [お父さん、保証書どこにしまったっけ。]
- subject: subscriptions
  tools:
    list_subscriptions:
      about: [List the services subscribed to., 契約中のサブスクを一覧にします。]
      effect: read
      takes:
        over_jpy?: [integer, Only those costing more than this a month, 月額がこの金額を超えるもの]
    change_plan:
      about: [Switch from one plan to another., 料金プランを変更します。]
      effect: write
      takes:
        current?: [{basic: ベーシック, standard: スタンダード, premium: プレミアム, family: ファミリー}, Present plan, 現在のプラン]
        target: [{basic: ベーシック, standard: スタンダード, premium: プレミアム, family: ファミリー}, New plan, 変更後のプラン]
        annual?: [boolean, Pay yearly, 年払いにするかどうか]
    unsubscribe:
      about: [End a subscription., サービスを解約します。]
      effect: write
      takes:
        service: [string, Name of the service, サービス名]
        effective?: [date, Last day, 解約日]
    pause_service:
      about: [Pause a subscription for a while., サービスを一時休止します。]
      effect: write
      takes:
        service: [string, Name of the service, サービス名]
        months: [integer, Length of the pause in months, 休止する月数]
    next_charge:
      about: [Tell when and how much the next payment is., 次回の請求日と金額を調べます。]
      effect: read
      takes:
        service?: [string, Name of the service, サービス名]
    invite_member:
      about: [Invite someone to share the account., アカウントにメンバーを招待します。]
      effect: write
      takes:
        email: [email, Their address, 相手のメールアドレス]
        nickname?: [string, Name to show, 表示名]
  requests:
    - [今入ってるサブスク全部教えて。, {list_subscriptions: {}}]
    - [月1000円より高い契約ってどれですか。, {list_subscriptions: {over_jpy: 1000}}]
    - [何に毎月お金払ってるんだっけ, {list_subscriptions: {}}]
    - [プレミアムプランに変更したいです。, {change_plan: {target: premium}}]
    - [スタンダードからベーシックに下げてください。, {change_plan: {current: standard, target: basic}}]
    - [家族4人で使うからファミリーにして、支払いは1年まとめてで。, {change_plan: {target: family, annual: true}}]
    - [スタンダードに上げたいんですよ、今ベーシックなんですけど。月払いのままで。, {change_plan: {current: basic, target: standard, annual: false}}]
    - [ネットフリックスを解約して。, {unsubscribe: {service: ネットフリックス}}]
    - [3か月も読んでないので、日経電子版、今月末でやめたいんですが。, {unsubscribe: {service: 日経電子版, effective: 2026-05-31}}]
    - [退会の手続きをお願いします, {unsubscribe: {}}]
    - [オーディブルを2か月お休みにできますか。, {pause_service: {service: オーディブル, months: 2}}]
    - [海外に行くので半年止めたいです、野菜の定期便。, {pause_service: {service: 野菜の定期便, months: 6}}]
    - [次の引き落としっていつ？, {next_charge: {}}]
    - [スポティファイ、次はいくら請求されますか。, {next_charge: {service: スポティファイ}}]
    - ['yuki@example.comをメンバーに招待して。', {invite_member: {email: 'yuki@example.com'}}]
    - ['表示名はおばあちゃんで、アドレスはfumi@example.jp、アカウントに追加してください。', {invite_member: {email: 'fumi@example.jp', nickname: おばあちゃん}}]
    - [プランを変えたいんですけど。, {change_plan: {}}]
    - [プレミアム、いや、スタンダードに変更して。, {change_plan: {target: standard}}]
    - [フールー、じゃなくてディズニープラスを解約したいです。, {unsubscribe: {service: ディズニープラス}}]
    - [ダゾーンを3か月、あ、やっぱり1か月だけ休止で。, {pause_service: {service: ダゾーン, months: 1}}]
    - [アマゾンプライムを6月15日で解約。あ、すみません、6月30日でした。, {unsubscribe: {service: アマゾンプライム, effective: 2026-06-30}}]
    - [ファミリーに変更、年払いで、あ、やっぱ年払いはやめて月ごとで。, {change_plan: {target: family, annual: false}}]
    - [500円、違う、2000円を超えるサブスクを出して。, {list_subscriptions: {over_jpy: 2000}}]
    - [ユーネクストの、間違えた、アベマの次の支払日は？, {next_charge: {service: アベマ}}]
    - [今のプレミアムをベーシックに、ごめんなさい、スタンダードに変えてください。, {change_plan: {current: premium, target: standard}}]
    - [コーヒーの定期便、えーと、お花の定期便を二か月休みたいです。, {pause_service: {service: お花の定期便, months: 2}}]
    - [解約したいサービスがあるんですが。, ドロップボックスです。, {unsubscribe: {service: ドロップボックス}}]
    - [楽天マガジンを休止して。, 4か月で。, {pause_service: {service: 楽天マガジン, months: 4}}]
    - [ベーシックに変更してください。, あと年払いにして。, {change_plan: {target: basic, annual: true}}]
    - [アップルミュージックを解約して。, あ、違う、ラインミュージックのほう。, {unsubscribe: {service: ラインミュージック}}]
    - [ラジコを解約して、キンドルは3か月休止にして。, {unsubscribe: {service: ラジコ}}, {pause_service: {service: キンドル, months: 3}}]
    - [契約の一覧と、次の請求日を教えてください。, {list_subscriptions: {}}, {next_charge: {}}]
    - ['ファミリーに変えて、ken@example.comを招待して。', {change_plan: {target: family}}, {invite_member: {email: 'ken@example.com'}}]
    - [ネットフリックスを解約、あ、まだ見たいのあるからやめとく。]
    - [プランは変更しないでください。]
    - [サブスクって気づいたら増えてるよね。]
    - [あれは先月もう解約しました。]
    - [最近面白いドラマありますか。]
    - [弟はプレミアムに入ってるらしいです。]
    - [エアコンを26度にして。]
    - [月980円なら安いほうだと思うけどなあ。]
