# Model-written and model-labelled.
- subject: boxed lunch caterer
  tools:
    order_bento:
      about: [Order boxed lunches., 弁当を注文します。]
      effect: write
      takes:
        menu_item: [string, Which lunch, 弁当の名前]
        quantity: [integer, How many, 個数]
        deliver_on?: [date, Delivery day, 配達日]
        deliver_at?: [time, Delivery time, 配達時刻]
    list_menu:
      about: [List the lunches., お品書きを案内します。]
      effect: read
      takes:
        price_cap?: [integer, Highest price each, '1個あたりの上限額']
        vegetarian?: [boolean, Vegetarian only, ベジタリアン向けかどうか]
    amend_count:
      about: [Change how many., 注文の個数を変更します。]
      effect: write
      takes:
        order_no: [string, Order number, 注文番号]
        new_qty: [integer, New count, 変更後の個数]
    allergens:
      about: [Tell the allergens., アレルギー物質を調べます。]
      effect: read
      takes:
        menu_item: [string, Which lunch, 弁当の名前]
    delivers_to:
      about: [Check the delivery area., 配達エリアか確認します。]
      effect: read
      takes:
        town: [string, Town, 町名]
    collect_boxes:
      about: [Collect the empty boxes., 容器を回収します。]
      effect: write
      takes:
        company: [string, Customer, 会社名]
        after?: [time, Earliest time, 回収できる時刻]
  requests:
    - [幕の内を20個、金曜の11時半に届けてほしいんですけど。, {order_bento: {menu_item: 幕の内, quantity: 20, deliver_on: 2026-05-22, deliver_at: '11:30'}}]
    - ['1000円以内のお弁当って何がありますか', {list_menu: {price_cap: 1000}}]
    - [注文番号5521、15個に変更お願いします。, {amend_count: {order_no: '5521', new_qty: 15}}]
    - [のり弁のアレルギー物質を教えてください, {allergens: {menu_item: のり弁}}]
    - [あの、若葉台って配達してもらえます？, {delivers_to: {town: 若葉台}}]
    - [東和電機ですけど、14時以降に容器の回収お願いします。, {collect_boxes: {company: 東和電機, after: '14:00'}}]
    - [えー、会議があるので、松花堂を8つ。, {order_bento: {menu_item: 松花堂, quantity: 8}}]
    - [ベジタリアン向けのメニューありますか, {list_menu: {vegetarian: true}}]
    - [お弁当を頼みたいんですが。, {order_bento: {}}]
    - [鮭弁当を10個、いや12個、明日お願いします。, {order_bento: {menu_item: 鮭弁当, quantity: 12, deliver_on: 2026-05-21}}]
    - [からあげ弁当、じゃなくてとんかつ弁当を5つ, {order_bento: {menu_item: とんかつ弁当, quantity: 5}}]
    - [注文7730を30個に、あ、35個にしてください。, {amend_count: {order_no: '7730', new_qty: 35}}]
    - ['800円、やっぱり1200円までのメニュー教えて', {list_menu: {price_cap: 1200}}]
    - [桜町、違う、桜ヶ丘は配達エリアですか。, {delivers_to: {town: 桜ヶ丘}}]
    - [うな重3つを12時に。ごめんなさい、13時でした。, {order_bento: {menu_item: うな重, quantity: 3, deliver_at: '13:00'}}]
    - [ちらし寿司を土曜にお願いします。, 数は16個で。, {order_bento: {menu_item: ちらし寿司, quantity: 16, deliver_on: 2026-05-23}}]
    - [個数を9個に変えたいです。, 注文番号は4408です。, {amend_count: {order_no: '4408', new_qty: 9}}]
    - [焼肉弁当6つと、さば弁当4つください。, {order_bento: {menu_item: 焼肉弁当, quantity: 6}}, {order_bento: {menu_item: さば弁当, quantity: 4}}]
    - [港町に配達できるかと、天丼のアレルギー物質を教えて。, {delivers_to: {town: 港町}}, {allergens: {menu_item: 天丼}}]
    - [この間のお弁当、好評でした。]
    - [容器はこちらで捨てたので回収はいりません。]
    - [お腹すいてきちゃった]
- subject: department store gifts
  tools:
    send_gift:
      about: [Send a gift., ギフトを発送します。]
      effect: write
      takes:
        product: [string, Gift, 商品名]
        recipient: [string, Who receives it, 届け先の名前]
        sender?: [string, Who it is from, 贈り主]
        noshi?: [boolean, With a gift band, のしの有無]
    suggest_gifts:
      about: [Suggest gifts., おすすめの贈り物を探します。]
      effect: read
      takes:
        occasion: [{wedding: 結婚祝い, birth: 出産祝い, summer: お中元}, Occasion, 用途]
        price_from?: [integer, Lowest price, 下限額]
        price_to?: [integer, Highest price, 上限額]
    which_floor:
      about: [Say where something is sold., 売り場の階を案内します。]
      effect: read
      takes:
        goods: [string, Goods or brand, 品物やブランド]
    buy_vouchers:
      about: [Buy gift vouchers., 商品券を購入します。]
      effect: write
      takes:
        value_yen: [integer, Total value, 金額]
    gift_status:
      about: [Track a gift., ギフトの配送状況を調べます。]
      effect: read
      takes:
        slip_no: [string, Slip number, 伝票番号]
    add_card:
      about: [Add a greeting card., メッセージカードを付けます。]
      effect: write
      takes:
        wording: [string, Words on the card, カードの文面]
  requests:
    - [カステラを吉川さんに送りたいんですけど、のし付きで。, {send_gift: {product: カステラ, recipient: 吉川, noshi: true}}]
    - [出産祝いで3000円から5000円のもの、何かありますか, {suggest_gifts: {occasion: birth, price_from: 3000, price_to: 5000}}]
    - [紳士靴って何階ですか。, {which_floor: {goods: 紳士靴}}]
    - [商品券を2万円分ください, {buy_vouchers: {value_yen: 20000}}]
    - [伝票番号G77120のギフト、もう届いてますか。, {gift_status: {slip_no: 'G77120'}}]
    - [いつもありがとうってカードを付けてください。, {add_card: {wording: いつもありがとう}}]
    - [えっと、贈り主は前田で、杉山様にハムの詰め合わせを。, {send_gift: {product: ハムの詰め合わせ, recipient: 杉山, sender: 前田}}]
    - [お中元のおすすめ教えてほしいんですけど, {suggest_gifts: {occasion: summer}}]
    - [贈り物を送りたいんですが。, {send_gift: {}}]
    - [ようかん、じゃなくてゼリーを安藤さんに送って。, {send_gift: {product: ゼリー, recipient: 安藤}}]
    - [商品券1万円、いや1万5000円分, {buy_vouchers: {value_yen: 15000}}]
    - [結婚祝いを1万円以内、やっぱり2万円以内で探して。, {suggest_gifts: {occasion: wedding, price_to: 20000}}]
    - [文房具、あ、万年筆の売り場はどこ, {which_floor: {goods: 万年筆}}]
    - [紅茶を中島さん、失礼、中山さんに、のしなしで送ってください。, {send_gift: {product: 紅茶, recipient: 中山, noshi: false}}]
    - [G402、違うG420の配送状況を, {gift_status: {slip_no: 'G420'}}]
    - [メロンを送りたいです。, 藤井さん宛てです。, {send_gift: {product: メロン, recipient: 藤井}}]
    - [カードを付けて。, 文面はお誕生日おめでとうで。, {add_card: {wording: お誕生日おめでとう}}]
    - [岩田さんにタオルを送って、お世話になりましたってカードも付けて。, {send_gift: {product: タオル, recipient: 岩田}}, {add_card: {wording: お世話になりました}}]
    - [寝具と食器は何階ですか。, {which_floor: {goods: 寝具}}, {which_floor: {goods: 食器}}]
    - [先方がとても喜んでくれました。]
    - [商品券5000円分、あ、やっぱりやめます。]
    - [週末は人が多いですね]
- subject: opticians
  tools:
    book_eye_test:
      about: [Book an eye test., 視力検査を予約します。]
      effect: write
      takes:
        branch: [string, Shop, 店舗]
        date: [date, Day, 日付]
        time?: [time, Time, 時刻]
        customer?: [string, Name, お客様の名前]
    reorder_lenses:
      about: [Reorder contact lenses., コンタクトを再注文します。]
      effect: write
      takes:
        brand: [string, Product, 製品名]
        boxes: [integer, Boxes, 箱数]
        eye?: [{left: 左, right: 右, both: 両目}, Which eye, 左右]
    glasses_ready:
      about: [Check whether glasses are ready., 眼鏡の仕上がりを確認します。]
      effect: read
      takes:
        ticket: [string, Ticket number, 引換番号]
    find_frames:
      about: [Search frames., フレームを探します。]
      effect: read
      takes:
        material?: [string, Material, 素材]
        under?: [integer, Price limit, 予算]
    lens_quote:
      about: [Price lenses., レンズ代を見積もります。]
      effect: read
      takes:
        kind: [{single: 単焦点, varifocal: 遠近両用}, Lens kind, レンズの種類]
        blue_cut?: [boolean, Blue light filter, ブルーライトカット]
    shop_hours:
      about: [Tell opening hours., 営業時間を案内します。]
      effect: read
      takes:
        branch: [string, Shop, 店舗]
  requests:
    - [町田店で土曜の14時に視力検査お願いしたいんですけど、上野です。, {book_eye_test: {branch: 町田店, date: 2026-05-23, time: '14:00', customer: 上野}}]
    - [アキュビューを4箱、両目でお願いします, {reorder_lenses: {brand: アキュビュー, boxes: 4, eye: both}}]
    - [引換番号3391の眼鏡、できてますか。, {glasses_ready: {ticket: '3391'}}]
    - [チタンのフレームで2万円以下のありますか, {find_frames: {material: チタン, under: 20000}}]
    - [遠近両用でブルーライトカット付きだといくら？, {lens_quote: {kind: varifocal, blue_cut: true}}]
    - [柏店は何時までやってますか。, {shop_hours: {branch: 柏店}}]
    - [あのー、メダリストの右だけ2箱ほしいんですけど, {reorder_lenses: {brand: メダリスト, boxes: 2, eye: right}}]
    - [視力を測ってもらいたいんですが。, {book_eye_test: {}}]
    - ['1万円以内でフレーム探してます', {find_frames: {under: 10000}}]
    - [船橋店で明日、いや金曜に検査を予約。, {book_eye_test: {branch: 船橋店, date: 2026-05-22}}]
    - [バイオフィニティを左、あ、右を1箱, {reorder_lenses: {brand: バイオフィニティ, boxes: 1, eye: right}}]
    - ['8812、じゃなくて8821の仕上がりを確認したい。', {glasses_ready: {ticket: '8821'}}]
    - [単焦点、やっぱり遠近両用の値段教えて, {lens_quote: {kind: varifocal}}]
    - [藤沢店、間違えた、平塚店の営業時間は。, {shop_hours: {branch: 平塚店}}]
    - [デイリーズ3箱、いや6箱注文します, {reorder_lenses: {brand: デイリーズ, boxes: 6}}]
    - [日曜の11時に検査を受けたい。, 川崎店で。, {book_eye_test: {branch: 川崎店, date: 2026-05-24, time: '11:00'}}]
    - [マイデイを注文したいです。, '2箱。', {reorder_lenses: {brand: マイデイ, boxes: 2}}]
    - ['5060の眼鏡ができたかと、本店の営業時間を教えて。', {glasses_ready: {ticket: '5060'}}, {shop_hours: {branch: 本店}}]
    - [樹脂のフレームを探して、単焦点のレンズ代も教えて。, {find_frames: {material: 樹脂}}, {lens_quote: {kind: single}}]
    - [最近、字が見えにくくてね。]
    - [コンタクトはまだ2箱残ってます。]
    - [新しい眼鏡、評判いいんですよ]
- subject: bookshop
  tools:
    in_stock:
      about: [Check the stock., 本の在庫を調べます。]
      effect: read
      takes:
        title: [string, Book title, 書名]
        store?: [string, Shop, 店舗]
    put_aside:
      about: [Keep a copy., 本を取り置きします。]
      effect: write
      takes:
        title: [string, Book title, 書名]
        name: [string, Customer name, お名前]
        keep_until?: [date, Last day, 取り置き期限]
    by_author:
      about: [List an author's books., 著者の本を検索します。]
      effect: read
      takes:
        author: [string, Author, 著者名]
        format?: [{paperback: 文庫, hardback: 単行本, ebook: 電子書籍}, Format, 形態]
    subscribe_magazine:
      about: [Subscribe to a magazine., 雑誌の定期購読を申し込みます。]
      effect: write
      takes:
        magazine: [string, Magazine, 雑誌名]
        term_months?: [integer, Months, 購読月数]
    sell_books:
      about: [Arrange to sell used books., 古本の買取を申し込みます。]
      effect: write
      takes:
        cartons: [integer, Cartons, 箱の数]
        collection_day?: [date, Collection day, 集荷日]
    bestsellers:
      about: [List the best sellers., 売れ筋を案内します。]
      effect: read
      takes:
        genre?: [string, Genre, ジャンル]
        top_n?: [integer, How many, 件数]
  requests:
    - [雪国って神保町店に在庫ありますか。, {in_stock: {title: 雪国, store: 神保町店}}]
    - [こころを土曜まで取り置きしてほしいんですけど、名前は浜田です。, {put_aside: {title: こころ, name: 浜田, keep_until: 2026-05-23}}]
    - [宮沢賢治の文庫を探してるんですが, {by_author: {author: 宮沢賢治, format: paperback}}]
    - [きょうの料理を12か月、定期購読したいです。, {subscribe_magazine: {magazine: きょうの料理, term_months: 12}}]
    - [古本が3箱あるんですけど、日曜に買取の集荷お願いできますか, {sell_books: {cartons: 3, collection_day: 2026-05-24}}]
    - [ミステリーの売れ筋を5冊教えて。, {bestsellers: {genre: ミステリー, top_n: 5}}]
    - [えーと、星の王子さまっていう本置いてます？, {in_stock: {title: 星の王子さま}}]
    - [今何が売れてますか, {bestsellers: {}}]
    - [取り置きをお願いしたいんですけど。, {put_aside: {}}]
    - [三四郎、じゃなくて草枕の在庫を見て。, {in_stock: {title: 草枕}}]
    - [太宰治、いや芥川龍之介の本ある？, {by_author: {author: 芥川龍之介}}]
    - [山と渓谷を3か月、やっぱり半年購読します。, {subscribe_magazine: {magazine: 山と渓谷, term_months: 6}}]
    - [買取は2箱、あ、4箱です, {sell_books: {cartons: 4}}]
    - [檸檬を取り置きで、名前は加藤、違う、夫の名前で後藤です。, {put_aside: {title: 檸檬, name: 後藤}}]
    - [絵本、いや漫画のランキング教えて, {bestsellers: {genre: 漫画}}]
    - [走れメロスを取っておいてください。, 村井です。, {put_aside: {title: 走れメロス, name: 村井}}]
    - [細雪の在庫ある？, 梅田店で。, {in_stock: {title: 細雪, store: 梅田店}}]
    - [羅生門と舞姫、在庫ありますか。, {in_stock: {title: 羅生門}}, {in_stock: {title: 舞姫}}]
    - [向田邦子の本を探して、あとエッセイの売れ筋も。, {by_author: {author: 向田邦子}}, {bestsellers: {genre: エッセイ}}]
    - [その本はもう読みました。]
    - [積ん読が増える一方で]
    - [定期購読はしなくていいです。]
- subject: liquor and rice delivery
  tools:
    place_order:
      about: [Order drinks., 飲み物を注文します。]
      effect: write
      takes:
        drink: [string, Product, 商品名]
        cases?: [integer, Cases, ケース数]
        bottles?: [integer, Bottles, 本数]
        chilled?: [boolean, Deliver cold, 冷やして届けるか]
    order_rice:
      about: [Order rice., 米を注文します。]
      effect: write
      takes:
        variety: [string, Variety, 銘柄]
        kilos: [number, Kilograms, キロ数]
        polish?: [{white: 白米, brown: 玄米, rinse_free: 無洗米}, Polishing, 精米方法]
    price_of:
      about: [Tell a price., 値段を調べます。]
      effect: read
      takes:
        drink: [string, Product, 商品名]
    pairing:
      about: [Suggest a drink for a dish., 料理に合うお酒を提案します。]
      effect: read
      takes:
        food: [string, Dish, 料理]
        max_yen?: [integer, Budget, 予算]
    set_window:
      about: [Set the delivery window., 配達の時間帯を指定します。]
      effect: write
      takes:
        earliest: [time, From, 開始時刻]
        latest: [time, Until, 終了時刻]
    collect_empties:
      about: [Collect empty bottles., 空き瓶を回収します。]
      effect: write
      takes:
        day?: [date, Day, 回収日]
  requests:
    - [黒ラベルを2ケース、冷えたのでお願いします。, {place_order: {drink: 黒ラベル, cases: 2, chilled: true}}]
    - [コシヒカリを10キロ、無洗米でほしいんですけど, {order_rice: {variety: コシヒカリ, kilos: 10, polish: rinse_free}}]
    - [八海山っていくらですか。, {price_of: {drink: 八海山}}]
    - [すき焼きに合うお酒、3000円以内で何かあります？, {pairing: {food: すき焼き, max_yen: 3000}}]
    - [配達は17時から19時の間にしてください, {set_window: {earliest: '17:00', latest: '19:00'}}]
    - [明日、空き瓶取りに来てもらえますか。, {collect_empties: {day: 2026-05-21}}]
    - [えー、炭酸水を12本, {place_order: {drink: 炭酸水, bottles: 12}}]
    - [お米を頼みたいんですけど。, {order_rice: {}}]
    - [麦焼酎3本、冷やさなくていいです, {place_order: {drink: 麦焼酎, bottles: 3, chilled: false}}]
    - [あきたこまち5キロ、いや玄米で10キロ。, {order_rice: {variety: あきたこまち, kilos: 10, polish: brown}}]
    - [赤ワイン、じゃなくて白ワインを2本ください, {place_order: {drink: 白ワイン, bottles: 2}}]
    - ['14時から16時、あ、15時から17時で配達を。', {set_window: {earliest: '15:00', latest: '17:00'}}]
    - [獺祭、違う、久保田の値段は, {price_of: {drink: 久保田}}]
    - [空き瓶の回収は金曜、やっぱり土曜に。, {collect_empties: {day: 2026-05-23}}]
    - [刺身、いや天ぷらに合うお酒教えて, {pairing: {food: 天ぷら}}]
    - [つや姫ください。, '5キロで。', {order_rice: {variety: つや姫, kilos: 5}}]
    - [烏龍茶を1ケース。, やっぱり3ケース。, {place_order: {drink: 烏龍茶, cases: 3}}]
    - [梅酒1本とゆめぴりか2キロお願いします。, {place_order: {drink: 梅酒, bottles: 1}}, {order_rice: {variety: ゆめぴりか, kilos: 2}}]
    - [ハイボール1ケース届けて、空き瓶も回収して。, {place_order: {drink: ハイボール, cases: 1}}, {collect_empties: {}}]
    - [最近お酒は控えてるんです。]
    - [お米は実家から届きました。]
    - [ビール1ケース、あ、まだあるからいいや]
- subject: shopping channel
  tools:
    buy_item:
      about: [Buy an item., 商品を購入します。]
      effect: write
      takes:
        item_code: [string, Item number, 商品番号]
        units?: [integer, How many, 数量]
        pay_by?: [{card: カード, cod: 代引き, transfer: 振込}, Payment, 支払方法]
    now_showing:
      about: [Say what is on air., 放送中の商品を案内します。]
      effect: read
      takes: {}
    aired_at:
      about: [Find what was shown., 過去に放送した商品を調べます。]
      effect: read
      takes:
        air_date: [date, Day shown, 放送日]
        air_time?: [time, Time shown, 放送時刻]
    split_payment:
      about: [Pay in instalments., 分割払いに変更します。]
      effect: write
      takes:
        instalments: [integer, Number of payments, 分割回数]
    trade_in:
      about: [Trade in an old appliance., 下取りを申し込みます。]
      effect: write
      takes:
        old_item: [string, Old appliance, 下取り品]
        maker?: [string, Maker, メーカー]
        age_years?: [integer, Years used, 使用年数]
    register_buyer:
      about: [Register a customer., お客様情報を登録します。]
      effect: write
      takes:
        full_name: [string, Name, 氏名]
        phone: [string, Phone, 電話番号]
        prefecture?: [string, Prefecture, 都道府県]
  requests:
    - [商品番号A205を2つ、代引きでお願いします。, {buy_item: {item_code: 'A205', units: 2, pay_by: cod}}]
    - [今テレビでやってる商品って何ですか, {now_showing: {}}]
    - [昨日の15時に放送してた商品を知りたいんですけど。, {aired_at: {air_date: 2026-05-19, air_time: '15:00'}}]
    - [支払いを12回の分割にできますか, {split_payment: {instalments: 12}}]
    - [日立の掃除機を下取りに出したいんですけど、8年使ってます。, {trade_in: {old_item: 掃除機, maker: 日立, age_years: 8}}]
    - [登録お願いします、山口和子、電話は03の5555の1212です。, {register_buyer: {full_name: 山口和子, phone: '0355551212'}}]
    - [あの、7041番のをカードで買いたいんですが, {buy_item: {item_code: '7041', pay_by: card}}]
    - [炊飯器の下取りお願いします。, {trade_in: {old_item: 炊飯器}}]
    - [注文したいんですけど, {buy_item: {}}]
    - [B310、じゃなくてB301を1つください。, {buy_item: {item_code: 'B301', units: 1}}]
    - [分割は6回、いや10回で, {split_payment: {instalments: 10}}]
    - [今日の朝9時、あ、10時に放送した商品は？, {aired_at: {air_date: 2026-05-20, air_time: '10:00'}}]
    - [東芝、違う、シャープのテレビを下取りして。, {trade_in: {old_item: テレビ, maker: シャープ}}]
    - [C88をカードで、やっぱり振込で買います, {buy_item: {item_code: 'C88', pay_by: transfer}}]
    - [登録は青木実、住まいは群馬県、間違えた栃木県です。, {register_buyer: {full_name: 青木実, prefecture: 栃木県}}]
    - ['3つ注文したいです。', 商品番号はD512です。, {buy_item: {item_code: 'D512', units: 3}}]
    - [石川洋子で登録して。, 電話は09033337777です。, {register_buyer: {full_name: 石川洋子, phone: '09033337777'}}]
    - [E19を1台買って、扇風機を下取りに出します。, {buy_item: {item_code: 'E19', units: 1}}, {trade_in: {old_item: 扇風機}}]
    - [F600を注文して、3回の分割にして。, {buy_item: {item_code: 'F600'}}, {split_payment: {instalments: 3}}]
    - [あの司会の人、話がうまいわね。]
    - [もう届いて使ってます。]
    - [分割にはしなくていいです]
- subject: noodle shop queue
  tools:
    join_queue:
      about: [Join the queue., 順番待ちに登録します。]
      effect: write
      takes:
        name: [string, Name to call, お名前]
        heads: [integer, Party size, 人数]
        seat?: [{counter: カウンター, table: テーブル}, Seat, 席の種類]
    my_turn:
      about: [Say how many are ahead., あと何組かを確認します。]
      effect: read
      takes:
        queue_no: [integer, Queue number, 整理番号]
    leave_queue:
      about: [Leave the queue., 順番待ちを取り消します。]
      effect: write
      takes:
        queue_no: [integer, Queue number, 整理番号]
    takeaway:
      about: [Order to take away., 持ち帰りを注文します。]
      effect: write
      takes:
        bowl: [string, Dish, 品名]
        servings?: [integer, Servings, 個数]
        toppings?: [strings, Toppings, トッピング]
        large?: [boolean, Large portion, 大盛りかどうか]
    calories:
      about: [Tell the calories., カロリーを調べます。]
      effect: read
      takes:
        bowl: [string, Dish, 品名]
    last_order:
      about: [Tell the last order time., ラストオーダーの時刻を案内します。]
      effect: read
      takes:
        shop?: [string, Shop, 店舗]
  requests:
    - ['3人で順番待ち入れたいんですけど、名前は工藤です。', {join_queue: {name: 工藤, heads: 3}}]
    - [整理番号42番、あと何組ですか, {my_turn: {queue_no: 42}}]
    - [すみません、18番の順番待ちキャンセルで。, {leave_queue: {queue_no: 18}}]
    - [味噌ラーメン2つ持ち帰りで、煮卵とメンマのせてください。, {takeaway: {bowl: 味噌ラーメン, servings: 2, toppings: [煮卵, メンマ]}}]
    - [担々麺って何キロカロリー？, {calories: {bowl: 担々麺}}]
    - [荻窪店のラストオーダー何時ですか。, {last_order: {shop: 荻窪店}}]
    - [えっと、カウンターで1人、ヨシダで並びます, {join_queue: {name: ヨシダ, heads: 1, seat: counter}}]
    - [つけ麺の大盛りをテイクアウトしたいんですけど, {takeaway: {bowl: つけ麺, large: true}}]
    - [ラストオーダーって何時, {last_order: {}}]
    - [柴田です、4人、いや5人でテーブル待ちます。, {join_queue: {name: 柴田, heads: 5, seat: table}}]
    - [塩ラーメン、じゃなくて醤油ラーメンを1つ持ち帰り, {takeaway: {bowl: 醤油ラーメン, servings: 1}}]
    - ['27番、あ、37番ってあと何組？', {my_turn: {queue_no: 37}}]
    - [油そばを持ち帰りで、トッピングはネギ、やっぱりチャーシュー。, {takeaway: {bowl: 油そば, toppings: [チャーシュー]}}]
    - ['9番、違う、19番を取り消して', {leave_queue: {queue_no: 19}}]
    - [餃子、いや炒飯のカロリーは。, {calories: {bowl: 炒飯}}]
    - ['2人で並びたいです。', 横山です。, {join_queue: {name: 横山, heads: 2}}]
    - [タンメン持ち帰りで。, '3つお願いします。', {takeaway: {bowl: タンメン, servings: 3}}]
    - [餃子2つと炒飯1つ、持ち帰りで。, {takeaway: {bowl: 餃子, servings: 2}}, {takeaway: {bowl: 炒飯, servings: 1}}]
    - ['55番あと何組かと、ラストオーダーの時間教えて。', {my_turn: {queue_no: 55}}, {last_order: {}}]
    - [スープが絶品でした。]
    - [すごい行列ですね]
    - ['2人で並ぼうかな、いや、今日はやめときます。']
- subject: DIY store
  tools:
    locate_product:
      about: [Find the aisle., 商品の売り場を案内します。]
      effect: read
      takes:
        product_name: [string, Product, 商品名]
    cut_timber:
      about: [Order timber cut to size., 木材のカットを注文します。]
      effect: write
      takes:
        wood: [string, Timber, 木材の種類]
        length_cm: [number, Length in cm, 長さ（センチ）]
        width_cm?: [number, Width in cm, 幅（センチ）]
        pcs?: [integer, Pieces, 枚数]
    borrow_truck:
      about: [Borrow a small truck., 軽トラックを貸し出します。]
      effect: write
      takes:
        from_time: [time, From, 貸出時刻]
        to_time?: [time, Until, 返却時刻]
        date?: [date, Day, 日付]
    hire_tool:
      about: [Hire a power tool., 工具をレンタルします。]
      effect: write
      takes:
        tool: [string, Tool, 工具名]
        days?: [integer, Days, 日数]
    mix_paint:
      about: [Mix paint., 塗料を調色します。]
      effect: write
      takes:
        shade: [string, Colour, 色]
        litres: [number, Litres, リットル数]
        glossy?: [boolean, Gloss finish, つやの有無]
    join_workshop:
      about: [Join a class., 教室に申し込みます。]
      effect: write
      takes:
        class_name: [string, Class, 教室名]
        attendee?: [string, Who attends, 参加者名]
  requests:
    - [結束バンドってどこにありますか。, {locate_product: {product_name: 結束バンド}}]
    - [杉板を長さ90センチ、幅20センチで4枚切ってほしいんですけど, {cut_timber: {wood: 杉板, length_cm: 90, width_cm: 20, pcs: 4}}]
    - [土曜の13時から15時まで軽トラ借りられますか。, {borrow_truck: {from_time: '13:00', to_time: '15:00', date: 2026-05-23}}]
    - [高圧洗浄機を2日借りたいです, {hire_tool: {tool: 高圧洗浄機, days: 2}}]
    - [アイボリーのペンキを1.5リットル、つやなしで作ってください。, {mix_paint: {shade: アイボリー, litres: 1.5, glossy: false}}]
    - [寄せ植え教室に申し込みたいんですけど、今井です。, {join_workshop: {class_name: 寄せ植え教室, attendee: 今井}}]
    - [あのー、腐葉土を探してるんですけど, {locate_product: {product_name: 腐葉土}}]
    - [電動ドリルのレンタルお願いします。, {hire_tool: {tool: 電動ドリル}}]
    - [木材をカットしてほしいんですが, {cut_timber: {}}]
    - [合板を長さ60センチ、いや65センチに切って。, {cut_timber: {wood: 合板, length_cm: 65}}]
    - [軽トラを10時、あ、11時から貸して, {borrow_truck: {from_time: '11:00'}}]
    - [丸ノコ、じゃなくてジグソーを3日レンタル。, {hire_tool: {tool: ジグソー, days: 3}}]
    - [水色を2リットル、やっぱり4リットル調色して, {mix_paint: {shade: 水色, litres: 4}}]
    - [網戸、違う、すだれの売り場は？, {locate_product: {product_name: すだれ}}]
    - [木工教室、間違えた、壁紙教室に申し込みます。, {join_workshop: {class_name: 壁紙教室}}]
    - [グレーのペンキ作って。, '3リットル、つやありで。', {mix_paint: {shade: グレー, litres: 3, glossy: true}}]
    - [明日軽トラ借りたい。, 朝9時から。, {borrow_truck: {from_time: '09:00', date: 2026-05-21}}]
    - [蝶番と木ネジの場所教えて。, {locate_product: {product_name: 蝶番}}, {locate_product: {product_name: 木ネジ}}]
    - [サンダーを1日借りて、軽トラも16時から貸して。, {hire_tool: {tool: サンダー, days: 1}}, {borrow_truck: {from_time: '16:00'}}]
    - [棚は自分で作ったんですよ。]
    - [軽トラはさっき返しました。]
    - [DIYって難しいですね]
- subject: formal wear hire
  tools:
    rent_outfit:
      about: [Hire an outfit., 衣装のレンタルを予約します。]
      effect: write
      takes:
        outfit: [string, Outfit, 衣装]
        wear_on: [date, Day of use, 着用日]
        return_on?: [date, Return day, 返却日]
        height_cm?: [integer, Height, 身長]
    book_fitting:
      about: [Book a fitting., 試着を予約します。]
      effect: write
      takes:
        salon: [string, Shop, 店舗]
        visit_date: [date, Day, 来店日]
        visit_time?: [time, Time, 来店時刻]
    book_dressing:
      about: [Book help with dressing., 着付けを予約します。]
      effect: write
      takes:
        client: [string, Name, お名前]
        ready_by: [time, Time to be ready, 仕上がり時刻]
        hair?: [boolean, With hair styling, ヘアセットの有無]
    rental_price:
      about: [Tell the price., レンタル料金を調べます。]
      effect: read
      takes:
        outfit: [string, Outfit, 衣装]
    swap_size:
      about: [Change the size., サイズを交換します。]
      effect: write
      takes:
        contract_no: [string, Contract number, 契約番号]
        size: [{small: S, medium: M, large: L}, New size, 新しいサイズ]
    how_to_return:
      about: [Explain returns., 返却方法を案内します。]
      effect: read
      takes: {}
  requests:
    - ['6月13日に留袖を借りたいんですけど、身長は158です。', {rent_outfit: {outfit: 留袖, wear_on: 2026-06-13, height_cm: 158}}]
    - [銀座店で日曜の11時に試着できますか, {book_fitting: {salon: 銀座店, visit_date: 2026-05-24, visit_time: '11:00'}}]
    - [着付けお願いします、小池です、10時仕上がりでヘアセットも。, {book_dressing: {client: 小池, ready_by: '10:00', hair: true}}]
    - [振袖のレンタルっていくらですか。, {rental_price: {outfit: 振袖}}]
    - [契約番号K3308、Lサイズに交換したいんですが, {swap_size: {contract_no: 'K3308', size: large}}]
    - [返すときはどうすればいいですか。, {how_to_return: {}}]
    - [えっと、喪服を明日着て、土曜に返したいんですけど, {rent_outfit: {outfit: 喪服, wear_on: 2026-05-21, return_on: 2026-05-23}}]
    - [タキシード借りたいんですが。, {rent_outfit: {outfit: タキシード}}]
    - [試着の予約をしたいです, {book_fitting: {}}]
    - [訪問着、じゃなくて色無地を6月7日に借ります。, {rent_outfit: {outfit: 色無地, wear_on: 2026-06-07}}]
    - [試着は横浜店、いや新宿店で金曜に, {book_fitting: {salon: 新宿店, visit_date: 2026-05-22}}]
    - [着付けは9時、あ、8時半仕上がりで、桜井です。, {book_dressing: {client: 桜井, ready_by: '08:30'}}]
    - [K17をM、やっぱりSに交換して, {swap_size: {contract_no: 'K17', size: small}}]
    - [袴、違う、浴衣の料金は？, {rental_price: {outfit: 浴衣}}]
    - [モーニングを7月4日、すみません7月5日に借りたい。, {rent_outfit: {outfit: モーニング, wear_on: 2026-07-05}}]
    - [ドレスを借りたいです。, 着るのは6月20日です。, {rent_outfit: {outfit: ドレス, wear_on: 2026-06-20}}]
    - ['12時仕上がりで着付けを、ヘアセットなしで。', 名前は永井です。, {book_dressing: {client: 永井, ready_by: '12:00', hair: false}}]
    - [白無垢の料金と返却方法を教えて。, {rental_price: {outfit: 白無垢}}, {how_to_return: {}}]
    - [浴衣を8月1日に借りて、試着は明日、本店で。, {rent_outfit: {outfit: 浴衣, wear_on: 2026-08-01}}, {book_fitting: {salon: 本店, visit_date: 2026-05-21}}]
    - [来月、姪の結婚式なんです。]
    - [着付けは母がやってくれます。]
    - [サイズはぴったりでした]
- subject: second-hand buyer
  tools:
    appraise:
      about: [Estimate a buying price., 買取価格を査定します。]
      effect: read
      takes:
        item: [string, Item, 品物]
        brand?: [string, Brand, ブランド]
        condition?: [{unused: 未使用, good: 美品, worn: 傷あり}, Condition, 状態]
    home_visit:
      about: [Book a buyer's visit., 出張買取を予約します。]
      effect: write
      takes:
        address: [string, Address, 住所]
        visit_on: [date, Day, 訪問日]
        contact_number?: [string, Phone, 連絡先]
    metal_rate:
      about: [Tell today's rate., 貴金属の相場を調べます。]
      effect: read
      takes:
        metal: [{gold: 金, platinum: プラチナ, silver: 銀}, Metal, 種類]
        grams?: [number, Weight, グラム数]
    accept_offer:
      about: [Accept an offer., 査定額を承諾します。]
      effect: write
      takes:
        quote_id: [string, Quote number, 査定番号]
        payout?: [{cash: 現金, bank: 振込}, Payout, 受け取り方法]
    send_back:
      about: [Have an item returned., 品物の返送を依頼します。]
      effect: write
      takes:
        quote_id: [string, Quote number, 査定番号]
        reason?: [string, Reason, 理由]
    mail_kit:
      about: [Send a packing kit., 宅配キットを送ります。]
      effect: write
      takes:
        to_name: [string, Name, 宛名]
        box_count?: [integer, Boxes, 箱数]
  requests:
    - [セイコーの腕時計、未使用なんですけどいくらになりますか。, {appraise: {item: 腕時計, brand: セイコー, condition: unused}}]
    - [世田谷区桜2丁目なんですが、土曜に出張買取お願いできますか, {home_visit: {address: 世田谷区桜2丁目, visit_on: 2026-05-23}}]
    - [プラチナ15グラムだと今いくら？, {metal_rate: {metal: platinum, grams: 15}}]
    - [査定番号Q918、その金額でいいです、振込で。, {accept_offer: {quote_id: 'Q918', payout: bank}}]
    - [Q225は返送してください、理由は金額が合わないからです。, {send_back: {quote_id: 'Q225', reason: 金額が合わない}}]
    - [宅配キットを3箱、本田宛てに送ってください, {mail_kit: {to_name: 本田, box_count: 3}}]
    - [あの、ギターを査定してほしいんですけど。, {appraise: {item: ギター}}]
    - [今日の金の相場教えて, {metal_rate: {metal: gold}}]
    - [出張買取を頼みたいんですが, {home_visit: {}}]
    - [キヤノン、いやニコンのカメラの査定を。, {appraise: {item: カメラ, brand: ニコン}}]
    - [銀を50グラム、あ、80グラムの相場は, {metal_rate: {metal: silver, grams: 80}}]
    - [府中市宮町に明日、やっぱり金曜に来てください。, {home_visit: {address: 府中市宮町, visit_on: 2026-05-22}}]
    - [Q70を承諾します、振込、じゃなくて現金で, {accept_offer: {quote_id: 'Q70', payout: cash}}]
    - [キットは2箱、いや1箱、宛名は丸山で。, {mail_kit: {to_name: 丸山, box_count: 1}}]
    - [Q356、違う、Q365を返送して, {send_back: {quote_id: 'Q365'}}]
    - [日曜に出張買取を。, 住所は堺市北区、電話は09088881234です。, {home_visit: {address: 堺市北区, visit_on: 2026-05-24, contact_number: '09088881234'}}]
    - [バッグを査定して。, コーチで、傷ありです。, {appraise: {item: バッグ, brand: コーチ, condition: worn}}]
    - [Q11は承諾、Q12は返送でお願いします。, {accept_offer: {quote_id: 'Q11'}}, {send_back: {quote_id: 'Q12'}}]
    - [着物の査定と、金の相場をお願い。, {appraise: {item: 着物}}, {metal_rate: {metal: gold}}]
    - [祖父の形見なんですよ。]
    - [やっぱり売らないことにしました。]
    - [部屋がすっきりしました]
- subject: water and milk rounds
  tools:
    start_round:
      about: [Start regular deliveries., 定期配達を始めます。]
      effect: write
      takes:
        product: [string, Product, 商品]
        per_visit?: [integer, Bottles each time, '1回の本数']
        frequency?: [{daily: 毎日, weekly: 毎週, fortnightly: 隔週}, How often, 頻度]
    pause_round:
      about: [Pause deliveries., 配達を休止します。]
      effect: write
      takes:
        pause_from: [date, First day, 休止開始日]
        pause_to?: [date, Last day, 休止終了日]
    one_off:
      about: [Add to the next delivery., 次回の配達に追加します。]
      effect: write
      takes:
        product: [string, Product, 商品]
        'n': [integer, How many, 本数]
    next_delivery:
      about: [Tell the next delivery., 次回の配達日を確認します。]
      effect: read
      takes:
        member_no?: [string, Member number, 会員番号]
    note_for_driver:
      about: [Leave the driver a note., 配達員への連絡を残します。]
      effect: write
      takes:
        note: [string, Note, 連絡内容]
    refer_friend:
      about: [Refer a friend., 友人を紹介します。]
      effect: write
      takes:
        friend: [string, Friend's name, 友人の名前]
        friend_phone?: [string, Their phone, 友人の電話番号]
  requests:
    - [低脂肪乳を毎週4本、定期で届けてほしいんですけど。, {start_round: {product: 低脂肪乳, per_visit: 4, frequency: weekly}}]
    - ['25日から29日まで配達を止めてください', {pause_round: {pause_from: 2026-05-25, pause_to: 2026-05-29}}]
    - [次回、飲むヨーグルトを3本追加で。, {one_off: {product: 飲むヨーグルト, 'n': 3}}]
    - [会員番号60218ですけど、次の配達いつですか, {next_delivery: {member_no: '60218'}}]
    - [配達の人に、玄関の横に置いてくださいって伝えて。, {note_for_driver: {note: 玄関の横に置いてください}}]
    - [友達の早川さんを紹介したいんですけど、番号は08024681357です。, {refer_friend: {friend: 早川, friend_phone: '08024681357'}}]
    - [えーと、天然水の定期を隔週で始めたいです, {start_round: {product: 天然水, frequency: fortnightly}}]
    - [次っていつ来ますか。, {next_delivery: {}}]
    - [しばらく配達をお休みしたいんですが, {pause_round: {}}]
    - [豆乳を2本、いや5本、次回に足して。, {one_off: {product: 豆乳, 'n': 5}}]
    - [明日から、あ、あさってから休止で, {pause_round: {pause_from: 2026-05-22}}]
    - [青汁を毎日、やっぱり毎週の定期にします。, {start_round: {product: 青汁, frequency: weekly}}]
    - [コーヒー牛乳、じゃなくて甘酒を1本追加, {one_off: {product: 甘酒, 'n': 1}}]
    - [紹介するのは片山さん、違う、片岡さんです。, {refer_friend: {friend: 片岡}}]
    - ['6月1日から6月5日、いや6月10日まで止めて', {pause_round: {pause_from: 2026-06-01, pause_to: 2026-06-10}}]
    - [トマトジュースを次回追加して。, '6本。', {one_off: {product: トマトジュース, 'n': 6}}]
    - [配達員さんに伝言を。, チャイムは鳴らさないで、でお願いします。, {note_for_driver: {note: チャイムは鳴らさないで}}]
    - [次の配達日教えて、あと牛乳を2本追加して。, {next_delivery: {}}, {one_off: {product: 牛乳, 'n': 2}}]
    - [土曜から休止して、配達の人に箱は門の前ですと伝えて。, {pause_round: {pause_from: 2026-05-23}}, {note_for_driver: {note: 箱は門の前です}}]
    - [毎朝飲んでて調子いいです。]
    - [配達は止めなくて大丈夫です。]
    - [今朝の分は受け取りました]
