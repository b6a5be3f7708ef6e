# Model-written and model-labelled.
- subject: food delivery
  tools:
    browse_shops:
      about: [List shops that deliver here., 配達できる店を探します。]
      effect: read
      takes:
        q: [string, Dish or genre, 料理名やジャンル]
        max_minutes?: [integer, Longest delivery time in minutes, 配達時間の上限（分）]
        free_delivery?: [boolean, Only shops with no delivery fee, 配送料無料の店に限る]
    place_order:
      about: [Order a dish for delivery., 料理の出前を注文します。]
      effect: write
      takes:
        dish: [string, What to order, 料理名]
        qty?: [integer, How many, 数量]
        shop?: [string, Shop to order from, 注文先の店]
        cutlery?: [boolean, Include chopsticks and cutlery, 箸やスプーンを付けるか]
        pay?: [{cash: 現金, card: クレジットカード, qr: QRコード決済}, Payment method, 支払い方法]
    track_order:
      about: [See how far an order has got., 注文の配達状況を確認します。]
      effect: read
      takes: {}
    leave_note:
      about: [Leave an instruction for the courier., 配達員へのメモを残します。]
      effect: write
      takes:
        note: [string, The instruction, メモの内容]
    rate_delivery:
      about: [Rate the last delivery., 直前の配達を評価します。]
      effect: write
      takes:
        stars: [integer, Stars from 1 to 5, 星の数]
        comment?: [string, Review text, コメント]
  requests:
    - [カレー届けてくれる店ってどこがある？, {browse_shops: {q: カレー}}]
    - [1時から会議だから、20分以内に来る弁当のお店探して, {browse_shops: {q: 弁当, max_minutes: 20}}]
    - [送料がかからないところでハンバーガーを見たいです。, {browse_shops: {q: ハンバーガー, free_delivery: true}}]
    - [配達料は取られてもいいや、韓国料理の店出して。, {browse_shops: {q: 韓国料理, free_delivery: false}}]
    - [親子丼を2つお願いします。, {place_order: {dish: 親子丼, qty: 2}}]
    - [来々軒で餃子3人前、支払いは現金で。, {place_order: {shop: 来々軒, dish: 餃子, qty: 3, pay: cash}}]
    - [天ぷらそば頼んで。お箸はいらない。, {place_order: {dish: 天ぷらそば, cutlery: false}}]
    - [えー、オムライスをですね、一つ、スプーンも付けて持ってきていただけますか, {place_order: {dish: オムライス, qty: 1, cutlery: true}}]
    - [クレカ払いでうな重いっちゃおうかな、川松の。, {place_order: {dish: うな重, shop: 川松, pay: card}}]
    - [出前を頼みたいんですけど。, {place_order: {}}]
    - [頼んでから40分たつんだけど、まだ？, {track_order: {}}]
    - [配達の人、今どのへんですか, {track_order: {}}]
    - [赤ちゃんが寝てるから、チャイムを鳴らさないでくださいって配達員さんに書いといて。, {leave_note: {note: チャイムを鳴らさないでください}}]
    - [配達メモは、裏口からお願いします、で。, {leave_note: {note: 裏口からお願いします}}]
    - [さっきの配達、星5つ。, {rate_delivery: {stars: 5}}]
    - [評価は2で、スープがこぼれていましたとコメントしてください。, {rate_delivery: {stars: 2, comment: スープがこぼれていました}}]
    - [牛丼、いや豚丼を2個注文して。, {place_order: {dish: 豚丼, qty: 2}}]
    - [チャーハン4つ、あ、お父さん食べないんだった、3つ。, {place_order: {dish: チャーハン, qty: 3}}]
    - [唐揚げ弁当を現金で、やっぱりペイペイで頼みます。, {place_order: {dish: 唐揚げ弁当, pay: qr}}]
    - [福来亭から酢豚を取って。違った、福来亭じゃなくて金龍だ。, {place_order: {shop: 金龍, dish: 酢豚}}]
    - [冷やし中華、お箸なしで。あ、ごめん、やっぱり付けて。, {place_order: {dish: 冷やし中華, cutlery: true}}]
    - [パスタの店を、うーん、ていうかサラダの店を探して, {browse_shops: {q: サラダ}}]
    - [30分、いえ45分以内で届くお寿司のお店はありますか。, {browse_shops: {q: お寿司, max_minutes: 45}}]
    - [星3、いや4にしとこう、今日の配達。, {rate_delivery: {stars: 4}}]
    - [配達員に玄関前に置いてください、間違えた、受付に預けてくださいって伝えて。, {leave_note: {note: 受付に預けてください}}]
    - [ガパオライス注文して。, 2人分ね。, {place_order: {dish: ガパオライス, qty: 2}}]
    - [何か配達してくれるお店を見たいな。, お好み焼き。, {browse_shops: {q: お好み焼き}}]
    - [カツ丼を一つください。, すみません、天丼に変えてください。, {place_order: {dish: 天丼, qty: 1}}]
    - [うどんの店探して。, 送料無料のとこだけ。, {browse_shops: {q: うどん, free_delivery: true}}]
    - [味噌ラーメン2つと春巻き1つお願い。, {place_order: {dish: 味噌ラーメン, qty: 2}}, {place_order: {dish: 春巻き, qty: 1}}]
    - [注文が今どうなってるか見て、あと着いたら電話くださいってメモ入れて。, {track_order: {}}, {leave_note: {note: 着いたら電話ください}}]
    - [前回の配達に星4を付けてから、タコスのお店を探してください。, {rate_delivery: {stars: 4}}, {browse_shops: {q: タコス}}]
    - [ビビンバ2つ頼んで。あ、冷蔵庫に残り物あった、頼まなくていい。]
    - [今日は焼きそばは注文しないでおいて。]
    - [さっき届いたカレー、まだ熱々だったよ。]
    - [今週もう3回も出前取っちゃった]
    - [配達員って時給いくらぐらいなんですかね。]
    - [肉じゃがの作り方教えて。]
    - [自炊したほうが安いのは分かってるんだけどね。]
    - [ちょっと待って、誰か来たみたい。]
- subject: coffee shop
  tools:
    order_drink:
      about: [Order a drink., ドリンクを注文します。]
      effect: write
      takes:
        drink: [string, Name of the drink, ドリンク名]
        size?: [{small: S, medium: M, large: L}, Cup size, サイズ]
        temp?: [{hot: ホット, iced: アイス}, Hot or iced, 温度]
        n?: [integer, Number of cups, 杯数]
        sugar?: [boolean, Add sugar, 砂糖を入れるかどうか]
        to_go?: [boolean, Take away, 持ち帰りかどうか]
    order_beans:
      about: [Buy coffee beans by weight., コーヒー豆を量り売りで購入します。]
      effect: write
      takes:
        bean: [string, Origin or blend, 豆の銘柄]
        grams: [integer, Weight in grams, グラム数]
        ground?: [boolean, Grind the beans, 豆を挽くかどうか]
    item_info:
      about: [Get the price and calories of a menu item., 商品の値段とカロリーを調べます。]
      effect: read
      takes:
        item: [string, Menu item, 商品名]
    set_pickup:
      about: [Set when and where an order is collected., 受け取りの時刻と店舗を指定します。]
      effect: write
      takes:
        at: [time, Pickup time, 受取時刻]
        store?: [string, Branch, 店舗]
    stamp_count:
      about: [Show how many loyalty stamps the customer has., 貯まっているスタンプの数を表示します。]
      effect: read
      takes: {}
  requests:
    - [カフェラテのMをホットでください。, {order_drink: {drink: カフェラテ, size: medium, temp: hot}}]
    - [ブレンド2つ、持ち帰りで, {order_drink: {drink: ブレンド, n: 2, to_go: true}}]
    - [外30度もあるし、冷たい抹茶ラテにしようかな、一番大きいの。, {order_drink: {drink: 抹茶ラテ, temp: iced, size: large}}]
    - [店内で、カプチーノを砂糖抜きでお願いします。, {order_drink: {drink: カプチーノ, to_go: false, sugar: false}}]
    - [あったかい紅茶をいただけるかしら。お砂糖も入れてね。, {order_drink: {drink: 紅茶, temp: hot, sugar: true}}]
    - [エスプレッソ。, {order_drink: {drink: エスプレッソ}}]
    - [小さいサイズでココアを三杯、テイクアウトできますか, {order_drink: {drink: ココア, size: small, n: 3, to_go: true}}]
    - [飲み物の注文いいですか。, {order_drink: {}}]
    - [キリマンジャロを200グラム、挽いてもらえますか。, {order_beans: {bean: キリマンジャロ, grams: 200, ground: true}}]
    - [家にミルあるんで豆のままで、マンデリン1キロ。, {order_beans: {bean: マンデリン, grams: 1000, ground: false}}]
    - [グアテマラの豆がほしいんですけど, {order_beans: {bean: グアテマラ}}]
    - [キャラメルマキアートって何キロカロリー？, {item_info: {item: キャラメルマキアート}}]
    - [おいくらですか、このシナモンロール。, {item_info: {item: シナモンロール}}]
    - [8時45分に丸の内店で受け取ります。, {set_pickup: {at: '08:45', store: 丸の内店}}]
    - [3時まで手が離せないから、取りに行くのは15時20分にして。, {set_pickup: {at: '15:20'}}]
    - [スタンプいくつ貯まってたっけ, {stamp_count: {}}]
    - [アメリカーノをS、あ、やっぱLで。, {order_drink: {drink: アメリカーノ, size: large}}]
    - [ホットの、じゃなくてアイスのソイラテ一つ。, {order_drink: {drink: ソイラテ, temp: iced, n: 1}}]
    - [カフェモカを2杯ください。あー、ごめんなさい、カフェモカやめてチャイで。, {order_drink: {drink: チャイ, n: 2}}]
    - [カフェオレ持ち帰りで、いや、雨降ってきたんでここで飲みます。, {order_drink: {drink: カフェオレ, to_go: false}}]
    - [レモネードを4つ、5つください。, {order_drink: {drink: レモネード, n: 5}}]
    - [コロンビアを100、いや300グラム。, {order_beans: {bean: コロンビア, grams: 300}}]
    - [豆はブラジル、間違えました、エチオピアを250グラムお願いします。, {order_beans: {bean: エチオピア, grams: 250}}]
    - [スコーン、じゃないや、マフィンの値段教えて, {item_info: {item: マフィン}}]
    - [受け取りは12時に駅前店、あ違う、本店で。, {set_pickup: {at: '12:00', store: 本店}}]
    - [ほうじ茶ラテをお願いします。, 真ん中のサイズで、温かいの。, {order_drink: {drink: ほうじ茶ラテ, size: medium, temp: hot}}]
    - [ケニアの豆をください。, 150グラム。, {order_beans: {bean: ケニア, grams: 150}}]
    - [ミルクティー、砂糖ありで。, やっぱり砂糖はなしで。, {order_drink: {drink: ミルクティー, sugar: false}}]
    - [10時に受け取りにして。, ごめん、10時半。, {set_pickup: {at: '10:30'}}]
    - [カフェラテのL1つと、オレンジジュースのS2つ。, {order_drink: {drink: カフェラテ, size: large, n: 1}}, {order_drink: {drink: オレンジジュース, size: small, n: 2}}]
    - [ドリップコーヒーを頼んで、9時10分に取りに行くようにして。, {order_drink: {drink: ドリップコーヒー}}, {set_pickup: {at: '09:10'}}]
    - [スタンプの数と、チーズケーキのお値段を教えてください。, {stamp_count: {}}, {item_info: {item: チーズケーキ}}]
    - [フラペチーノ1つ、あ、財布忘れた、やめときます。]
    - [モカの豆200グラム、は今日はいいです。]
    - [ここのラテアートかわいいですよね。]
    - [今朝もうコーヒー3杯飲んだんだよね]
    - [トイレはどちらですか？]
    - [カフェインって体に悪いのかな。]
    - [駅までタクシーを呼んでもらえますか。]
    - [いい香りですねえ。]
- subject: online shop
  tools:
    search_products:
      about: [Search the catalogue., 商品を検索します。]
      effect: read
      takes:
        keyword: [string, What to look for, 検索キーワード]
        min_price?: [integer, Lowest price, 最低価格]
        max_price?: [integer, Highest price, 最高価格]
        sort?: [{cheapest: 安い順, popular: 人気順, newest: 新着順}, Sort order, 並び順]
        in_stock?: [boolean, Only items in stock, 在庫ありのみ]
    add_to_cart:
      about: [Put a product in the cart., 商品をカートに入れます。]
      effect: write
      takes:
        product: [string, Product name, 商品名]
        qty?: [integer, Quantity, 個数]
    remove_from_cart:
      about: [Take a product out of the cart., 商品をカートから削除します。]
      effect: write
      takes:
        product: [string, Product name, 商品名]
    checkout:
      about: [Pay for what is in the cart., カートの商品の購入を確定します。]
      effect: write
      takes:
        coupon?: [string, Coupon code, クーポンコード]
        gift_wrap?: [boolean, Gift wrapping, ギフト包装の有無]
    order_status:
      about: [Look up an order., 注文の状況を照会します。]
      effect: read
      takes:
        order_id: [string, Order number, 注文番号]
    start_return:
      about: [Start a return., 返品を申し込みます。]
      effect: write
      takes:
        order_id: [string, Order number, 注文番号]
        reason?: [{damaged: 破損, wrong_item: 誤配送, unwanted: 自己都合}, Why it is returned, 返品理由]
  requests:
    - [ワイヤレスイヤホンで1万円以下のってある？, {search_products: {keyword: ワイヤレスイヤホン, max_price: 10000}}]
    - [3000円から5000円くらいの日傘を見せてください。, {search_products: {keyword: 日傘, min_price: 3000, max_price: 5000}}]
    - [10年使った炊飯器が壊れちゃって。売れてる順に出してくれる？, {search_products: {keyword: 炊飯器, sort: popular}}]
    - [在庫があるものだけで、扇風機を値段の低いほうから, {search_products: {keyword: 扇風機, in_stock: true, sort: cheapest}}]
    - [安物は嫌なので、2万円以上の万年筆を探しています。, {search_products: {keyword: 万年筆, min_price: 20000}}]
    - [品切れのも含めて登山靴を検索。, {search_products: {keyword: 登山靴, in_stock: false}}]
    - [単三電池を4パック、カートに入れて。, {add_to_cart: {product: 単三電池, qty: 4}}]
    - [かごに追加しといて、詰め替え用シャンプー。, {add_to_cart: {product: 詰め替え用シャンプー}}]
    - [カートのヨガマット、いらないから外して, {remove_from_cart: {product: ヨガマット}}]
    - [じゃあこれでお会計お願いします。, {checkout: {}}]
    - [プレゼントなのでラッピングして購入を確定してください。クーポンはSP2026です。, {checkout: {gift_wrap: true, coupon: 'SP2026'}}]
    - [包装なしでレジに進んで, {checkout: {gift_wrap: false}}]
    - [注文番号583920ってもう発送されました？, {order_status: {order_id: '583920'}}]
    - [先週頼んだものがどうなってるか知りたいんですが。, {order_status: {}}]
    - [開けたらお皿が割れてたので返品したいです。注文はZ7741。, {start_return: {order_id: 'Z7741', reason: damaged}}]
    - [頼んだのと違う物が入ってたんですけど、送り返せますか, {start_return: {reason: wrong_item}}]
    - [加湿器、じゃなくて除湿機を探して。, {search_products: {keyword: 除湿機}}]
    - [リュックを8000円まで、いや1万2000円までで。, {search_products: {keyword: リュック, max_price: 12000}}]
    - [スマホケースを人気順で見せて。あ、やっぱり新しい順がいい。, {search_products: {keyword: スマホケース, sort: newest}}]
    - [コピー用紙を5、あ、10個カートに。, {add_to_cart: {product: コピー用紙, qty: 10}}]
    - [バスタオルを3枚追加して。ごめん、フェイスタオルだった。, {add_to_cart: {product: フェイスタオル, qty: 3}}]
    - [マウスを、違う、キーボードをカートから消して。, {remove_from_cart: {product: キーボード}}]
    - [クーポンAB10、失礼しました、AB100を使って決済してください。, {checkout: {coupon: 'AB100'}}]
    - [注文の44120、えっと、44210の状況をお願いします, {order_status: {order_id: '44210'}}]
    - [K3306を返品、いや、まず今どういう状況かだけ確認して。, {order_status: {order_id: 'K3306'}}]
    - [電気ケトルを探してるんだけど。, 予算は4000円以内。, {search_products: {keyword: 電気ケトル, max_price: 4000}}]
    - [返品をお願いしたいのですが。, M9018です。, {start_return: {order_id: 'M9018'}}]
    - [歯ブラシ6本かごに入れて。, やっぱ12本。, {add_to_cart: {product: 歯ブラシ, qty: 12}}]
    - [1000円以上のマグカップを見たい。, マグカップじゃなくてタンブラーで。, {search_products: {keyword: タンブラー, min_price: 1000}}]
    - [延長コードをカートから出して、代わりに電源タップを2個入れて。, {remove_from_cart: {product: 延長コード}}, {add_to_cart: {product: 電源タップ, qty: 2}}]
    - [ゴミ袋を追加して、そのまま購入まで進めてください。, {add_to_cart: {product: ゴミ袋}}, {checkout: {}}]
    - [枕は5000円以下、毛布は9000円以下で探して, {search_products: {keyword: 枕, max_price: 5000}}, {search_products: {keyword: 毛布, max_price: 9000}}]
    - [購入を確定して。あっ、ストップ、まだ買わないで。]
    - [R1180を返品しようと思ったんですけど、やっぱり使うことにします。]
    - [この前買った掃除機、軽くて助かってます。]
    - [ネットだとつい買いすぎちゃうんだよなあ]
    - [御社の本社はどちらにあるんですか。]
    - [洗剤は昨日スーパーで2本買いました。]
    - [明日の朝7時に起こして。]
    - [段ボールって何曜日に捨てればいいの？]
- subject: parcels
  tools:
    track_parcel:
      about: [Track a parcel., 荷物を追跡します。]
      effect: read
      takes:
        tracking_no: [string, Tracking number, 伝票番号]
    redeliver:
      about: [Ask for another delivery attempt., 再配達を依頼します。]
      effect: write
      takes:
        date: [date, Delivery day, 配達希望日]
        slot?: [{morning: 午前, afternoon: 午後, evening: 夜間}, Time of day, 時間帯]
        tracking_no?: [string, Tracking number, 伝票番号]
    request_pickup:
      about: [Have parcels collected for sending., 発送する荷物の集荷を依頼します。]
      effect: write
      takes:
        date: [date, Collection day, 集荷日]
        boxes?: [integer, Number of boxes, 個数]
        sender?: [string, Who sends it, 差出人]
        recipient?: [string, Who receives it, 受取人]
    shipping_cost:
      about: [Quote the cost of shipping., 送料を見積もります。]
      effect: read
      takes:
        to: [string, Destination, 届け先]
        weight_kg?: [number, Weight in kilograms, 重さ（キロ）]
        chilled?: [boolean, Refrigerated, クール便かどうか]
    set_drop_spot:
      about: [Choose where parcels are left., 置き配の場所を設定します。]
      effect: write
      takes:
        place: [string, Where to leave them, 置き場所]
  requests:
    - [荷物が今どこか調べてほしいんですけど、番号は4821-9930-1175です。, {track_parcel: {tracking_no: '482199301175'}}]
    - [JP20481、届くのいつ？, {track_parcel: {tracking_no: 'JP20481'}}]
    - [3日前に送ってもらった小包がまだ着かないんです, {track_parcel: {}}]
    - [不在票が入ってたので、明日の午前中にもう一度お願いします。, {redeliver: {date: 2026-05-21, slot: morning}}]
    - [今夜また持ってきてもらえますか。伝票は77310です。, {redeliver: {date: 2026-05-20, slot: evening, tracking_no: '77310'}}]
    - [金曜までは留守なんで、再配達は日曜で。, {redeliver: {date: 2026-05-24}}]
    - [再配達お願い, {redeliver: {}}]
    - [あさって段ボール3箱取りに来てください。, {request_pickup: {date: 2026-05-22, boxes: 3}}]
    - [森田から石井さん宛てで、来週の月曜に集荷をお願いしたいのですが。, {request_pickup: {sender: 森田, recipient: 石井, date: 2026-05-25}}]
    - [受取人は岡本様、差出人は藤井、荷物は一つです。集荷頼めますか, {request_pickup: {recipient: 岡本, sender: 藤井, boxes: 1}}]
    - [沖縄まで5キロの荷物送るといくら？, {shipping_cost: {to: 沖縄, weight_kg: 5}}]
    - [青森でもらったホタテを冷蔵で大阪に送りたいんですが、料金は。, {shipping_cost: {to: 大阪, chilled: true}}]
    - [常温でいいです、2.5キロ、熊本までの送料。, {shipping_cost: {to: 熊本, weight_kg: 2.5, chilled: false}}]
    - [ロサンゼルス宛てって何円かかるんでしょう, {shipping_cost: {to: ロサンゼルス}}]
    - [留守のときは宅配ボックスに入れといてください。, {set_drop_spot: {place: 宅配ボックス}}]
    - [置き配、自転車のかごにして。, {set_drop_spot: {place: 自転車のかご}}]
    - [追跡番号90215、あ、90251です。, {track_parcel: {tracking_no: '90251'}}]
    - [再配達を明日、いや土曜の午後でお願いします。, {redeliver: {date: 2026-05-23, slot: afternoon}}]
    - [26日の朝に届け直してください。あ、朝はだめだ、夜で。, {redeliver: {date: 2026-05-26, slot: evening}}]
    - [今日2個、じゃなくて4個集荷に来てほしい。, {request_pickup: {date: 2026-05-20, boxes: 4}}]
    - [木村さん宛ての荷物を明日取りに来て。間違えた、木下さん宛て。, {request_pickup: {recipient: 木下, date: 2026-05-21}}]
    - [島根、ごめんなさい鳥取まで10キロだと送料は？, {shipping_cost: {to: 鳥取, weight_kg: 10}}]
    - [長野まで3キロ、いやもっとあるな、7キロでいくらになる, {shipping_cost: {to: 長野, weight_kg: 7}}]
    - [置き場所は玄関前、やっぱり濡れるから車庫で。, {set_drop_spot: {place: 車庫}}]
    - [あさって集荷、じゃない、再配達をお願いします。, {redeliver: {date: 2026-05-22}}]
    - [荷物の追跡をお願いします。, 6603の1248です。, {track_parcel: {tracking_no: '66031248'}}]
    - [土曜に再配達して。, お昼過ぎがいいです。, {redeliver: {date: 2026-05-23, slot: afternoon}}]
    - [福井まで4キロの送料を教えて。, クール便だと？, {shipping_cost: {to: 福井, weight_kg: 4, chilled: true}}]
    - [6月1日に2箱、集荷をお願いします。, すみません、2日にしてください。, {request_pickup: {date: 2026-06-02, boxes: 2}}]
    - [高知までの送料を調べて、明日集荷にも来てください。, {shipping_cost: {to: 高知}}, {request_pickup: {date: 2026-05-21}}]
    - [A1093とA1094、両方どこにあるか見て。, {track_parcel: {tracking_no: 'A1093'}}, {track_parcel: {tracking_no: 'A1094'}}]
    - [金曜に再配達で、置き配の場所は物置にしておいて。, {redeliver: {date: 2026-05-22}}, {set_drop_spot: {place: 物置}}]
    - [明日集荷に来て、あ、コンビニから出すんで大丈夫です。]
    - [今日の再配達は頼まなくていいよ。]
    - [実家からお米が10キロ届きました。]
    - [配達の方、いつも暑い中ご苦労さまです。]
    - [ドライバーの求人って出てますか？]
    - [昨日の午前中にちゃんと受け取りましたよ]
    - [ジャズをかけて。]
    - [ガムテープどこにしまったっけ。]
