// Names in Chinese, Japanese and Korean letters, which have no capitals to tell them by.

/** Three characters at most, the first a common family name, and no word for a rank. */
const CHINESE_NAME =
  /^[王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏魏吕丁任沈姚卢姜崔钟谭陆汪范金石廖贾夏韦付方白邹孟熊秦邱江尹薛闫段雷侯龙史陶黎贺顾毛郝龚邵万钱严覃武戴莫孔向汤常温康施文牛樊葛邢安齐易乔伍庞颜倪庄聂章鲁岳翟殷詹申欧耿关兰焦俞左柳甘祝包宁尚符舒阮柯纪梅童凌毕单季裴霍涂成苗谷盛曲翁冉骆蓝路游辛靳管柴蒙鲍华喻祁蒲房滕屈饶解牟艾尤阳时穆农司卓古吉缪简车项连芦麦褚娄窦戚岑景党宫费卜冷晏席卫米柏宗瞿桂全佟应臧闵苟邬边卞姬师和仇栾隋商刁沙荣巫寇桑郎甄丛仲虞敖巩明佘池查麻苑迟邝谈胥芮綦谌蔺漆滑戈阚冀郁惠邸荆晋濮扈茅](?!.*[生师員员级校向法]|工$)\p{sc=Han}{1,2}$/u;

/** Likewise. */
const KOREAN_NAME =
  /^(?!연구|[조부]?교수|[박석]사|구성|인턴|이메일|연락|전공|소개)[김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진지엄채원천방공현함변염여추도소석선설] ?\p{sc=Hang}{2}$/u;

/** With a space after the family name. */
export const JAPANESE_SHAPE = String.raw`(?:\p{sc=Han}{1,3}|[\p{sc=Kana}ー]{2,6}) (?:[\p{sc=Han}\p{sc=Hira}]{1,4}|[\p{sc=Kana}ー]{2,6})`;
const RANK_OR_BODY = '大学|研究|学[会生部科]|教[授員]|[博修学]士|論文|[課過]程|本科|硕士|讲师|助理|方向';
const JAPANESE_NAME = new RegExp(`^(?!.*(?:${RANK_OR_BODY}))${JAPANESE_SHAPE}$`, 'u');

/** Such as 田中 and 高橋, which open with a character that is a family name in China. */
const JAPANESE_FAMILY = /^(?:.[田山川本野村井藤木原中橋口島谷崎岡子沢澤部辺瀬内尾賀垣]|若林) /u;

/** A space parts these as it does the halves of a Japanese name. The second may as well be an employer, such as 华为. */
const areChineseNames = (text: string): boolean =>
  text.split(' ').every((word) => CHINESE_NAME.test(word)) && !JAPANESE_FAMILY.test(text);

export const isEastAsianName = (text: string): boolean =>
  CHINESE_NAME.test(text) || KOREAN_NAME.test(text) || (JAPANESE_NAME.test(text) && !areChineseNames(text));
