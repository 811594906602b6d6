The customer on order 7 was charged twice. Sort it out.: 订单 7 的顾客被重复扣款了，请处理一下。
An order and its payments: 查询订单及其付款记录
Reading the ledger: 正在读取账本
Refunds part of an order: 为订单退还部分款项
Refunded €${args.euros} on order ${args.id}.: 已为订单 ${args.id} 退款 €${args.euros}。
Refunds over €100 need a manager.: 超过 €100 的退款需要经理批准。
A card number was masked.: 已遮盖一个卡号。
There are two payments. I will refund them both.: 有两笔付款，我把两笔都退掉。
Understood, only the duplicate.: 明白，只退重复的那一笔。
The duplicate payment of €60 is refunded.: 重复支付的 €60 已退还。
We are sorry that you were charged twice. €60 is on its way back to your card.: 非常抱歉向您重复扣款。€60 正在退回您的银行卡。
Refund only the duplicate.: 只退重复的那一笔。
Now draft a short apology.: 再写一段简短的道歉。
sorry: 抱歉
