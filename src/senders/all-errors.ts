// Written by `node src/tooling/list-senders.ts`. Do not edit.
import adyen from './adyen/errors.ts';
import alipay from './alipay/errors.ts';
import amazonSns from './amazon-sns/errors.ts';
import braintree from './braintree/errors.ts';
import coinbaseCommerce from './coinbase-commerce/errors.ts';
import discord from './discord/errors.ts';
import ebay from './ebay/errors.ts';
import elevenlabs from './elevenlabs/errors.ts';
import github from './github/errors.ts';
import gocardless from './gocardless/errors.ts';
import googlePubsub from './google-pubsub/errors.ts';
import line from './line/errors.ts';
import livekit from './livekit/errors.ts';
import mastodon from './mastodon/errors.ts';
import mercadoPago from './mercado-pago/errors.ts';
import messagebird from './messagebird/errors.ts';
import meta from './meta/errors.ts';
import mux from './mux/errors.ts';
import paddle from './paddle/errors.ts';
import payfast from './payfast/errors.ts';
import paypal from './paypal/errors.ts';
import qstash from './qstash/errors.ts';
import razorpay from './razorpay/errors.ts';
import rfc9421 from './rfc9421/errors.ts';
import sanity from './sanity/errors.ts';
import shopify from './shopify/errors.ts';
import shopifyAppProxy from './shopify-app-proxy/errors.ts';
import shopifyOauth from './shopify-oauth/errors.ts';
import slack from './slack/errors.ts';
import standardWebhooks from './standard-webhooks/errors.ts';
import stripe from './stripe/errors.ts';
import telegramLogin from './telegram-login/errors.ts';
import twilio from './twilio/errors.ts';
import twitch from './twitch/errors.ts';
import wechatPay from './wechat-pay/errors.ts';
import woocommerce from './woocommerce/errors.ts';
import workos from './workos/errors.ts';
import xero from './xero/errors.ts';
import zoom from './zoom/errors.ts';

export const SENDER_ERRORS = {
  adyen,
  alipay,
  'amazon-sns': amazonSns,
  braintree,
  'coinbase-commerce': coinbaseCommerce,
  discord,
  ebay,
  elevenlabs,
  github,
  gocardless,
  'google-pubsub': googlePubsub,
  line,
  livekit,
  mastodon,
  'mercado-pago': mercadoPago,
  messagebird,
  meta,
  mux,
  paddle,
  payfast,
  paypal,
  qstash,
  razorpay,
  rfc9421,
  sanity,
  shopify,
  'shopify-app-proxy': shopifyAppProxy,
  'shopify-oauth': shopifyOauth,
  slack,
  'standard-webhooks': standardWebhooks,
  stripe,
  'telegram-login': telegramLogin,
  twilio,
  twitch,
  'wechat-pay': wechatPay,
  woocommerce,
  workos,
  xero,
  zoom,
};
