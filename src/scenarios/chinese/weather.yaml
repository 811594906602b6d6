Is it warmer in Beijing or in Paris today? Give the warmer one in Fahrenheit.: 今天北京和巴黎哪里更暖和？请用华氏度给出较高的气温。
Today's weather in a city, from a small built-in table: 从内置的小表格里查询某个城市今天的天气
Converts a temperature from Celsius: 把摄氏度换算成华氏度
No data for ${args.city}.: 没有${args.city}的数据。
I need the weather in both cities.: 我需要这两个城市的天气。
Beijing is warmer, so I will convert its temperature.: 北京更暖和，我来换算它的气温。
Beijing is warmer, at **75.2 °F** and sunny.: 北京更暖和，气温 **75.2 °F**，天气晴。
Beijing: 北京
Paris: 巴黎
Nairobi: 内罗毕
sunny: 晴
showers: 阵雨
cloudy: 多云
