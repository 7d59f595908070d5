import { schemeOf } from '../scheme.ts';
import definition from './definition.ts';

export const razorpayCheckout = schemeOf(definition, {
  signingKey: {
    name: "the API key's secret",
    where: "It is the key_secret that you give to Razorpay's SDK.",
    mistake: "The webhook's secret does not sign these.",
    isApiKey: true,
  },
  alongside: [
    {
      form: 'razorpay_payment_id',
      or: [{ json: ['razorpay_payment_id'] }, { query: 'razorpay_payment_id' }],
    },
  ],
  leavesOpen:
    "The signature does not show which of your orders this customer meant to pay. Compare the order's id with the one that you stored. Beside an order's id, a subscription's or a payment link's is not signed.",
  events: { id: { form: 'razorpay_payment_id' } },
  example: {
    body: 'razorpay_order_id=order_demo&razorpay_payment_id=pay_demo',
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
  },
});
