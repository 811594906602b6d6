When will order 1042 arrive?: 订单 1042 什么时候能到？
Looks up an order by its id: 按订单号查询订单
An order id looks like ORD-123.: 订单号的格式是 ORD-123。
'"shipped"': '"已发货"'
No such order.: 没有这个订单。
Says where a parcel is: 查询包裹在哪里
At the local depot. Due on Friday.: 已到本地网点，预计周五送达。
No such parcel.: 没有这个包裹。
I passed the bare number, but ids start with ORD-. I should try ORD-1042.: 我只传了数字，但订单号以 ORD- 开头。应该试试 ORD-1042。
I should look the order up.: 我应该先查一下这个订单。
The id needs its prefix.: 订单号需要加上前缀。
It was delivered yesterday.: 昨天已经送达。
It has already arrived.: 它已经到了。
It has shipped, so I can track the parcel.: 已经发货了，我可以追踪包裹。
Order 1042 is at the local depot and is due on Friday.: 订单 1042 已到本地网点，预计周五送达。
Friday: 周五
